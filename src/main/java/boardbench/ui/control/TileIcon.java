package boardbench.ui.control;

import boardbench.draw.Argb;
import boardbench.draw.Palette;
import boardbench.draw.PaletteColour;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;

/** A small square or disc in a board colour, for tool bars and lists. */
public final class TileIcon extends Label {

    public TileIcon(String text, PaletteColour colour) {
        this(text, colour, 6);
    }

    private TileIcon(String text, PaletteColour colour, double radius) {
        super(text);
        int argb = colour.resolve(Palette.LIGHT);
        getStyleClass().add("chip");
        // These are bound because a stylesheet would override a value that is only set.
        BackgroundFill fill = new BackgroundFill(Theme.toColor(argb), new CornerRadii(radius), null);
        backgroundProperty().bind(new SimpleObjectProperty<>(new Background(fill)));
        textFillProperty().bind(new SimpleObjectProperty<>(Theme.toColor(Argb.contrastingText(argb))));
    }

    public static TileIcon round(String text, PaletteColour colour) {
        return Controls.styled(new TileIcon(text, colour, 13), "round");
    }
}
