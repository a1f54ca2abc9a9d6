package boardbench.match3.ui;

import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.match3.model.Match3Board;
import boardbench.match3.view.TilePainter;
import boardbench.ui.control.Controls;
import boardbench.ui.control.TileIcon;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;

/** The name and the small picture of what a cell holds, for tool bars and panels. */
final class TileIcons {
    private TileIcons() {}

    static Message name(int content) {
        return switch (content) {
            case Match3Board.GAP -> Message.of("match3.ui.gap");
            case Match3Board.EMPTY -> Message.of("match3.ui.empty");
            default -> Message.of("match3.ui.colour", content);
        };
    }

    static Node icon(int content) {
        return switch (content) {
            case Match3Board.GAP -> Controls.styled(new TileIcon("#", ThemeColour.PAPER), "gap");
            case Match3Board.EMPTY -> new TileIcon("0", ThemeColour.FAINT_LINE);
            default -> new TileIcon(Integer.toString(content), TilePainter.themeColour(content));
        };
    }

    static ToggleButton toggleButton(int content, String... styleClasses) {
        return Controls.withTooltip(
                Controls.styled(new ToggleButton("", icon(content)), styleClasses), Messages.format(name(content)));
    }
}
