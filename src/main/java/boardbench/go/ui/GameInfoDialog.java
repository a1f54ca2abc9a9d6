package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/** Edits a game's information and the size of its board. */
final class GameInfoDialog {
    private static final List<String> FIELDS = List.of("PB", "BR", "PW", "WR", "EV", "DT", "PC", "KM", "RE");

    private GameInfoDialog() {}

    static void show(GoSession goSession, Node owner) {
        Game game = goSession.line().game();
        GameInfo info = GameInfo.of(game);
        FormDialog form = new FormDialog(Messages.format("go.ui.info.title"));
        Map<String, TextField> fields = new LinkedHashMap<>();
        for (String id : FIELDS) {
            TextField field = new TextField(fieldText(info, id));
            field.setPrefColumnCount(22);
            fields.put(id, form.add("go.info." + id.toLowerCase(Locale.ROOT), field));
        }
        IntSpinner columns =
                form.addSpinner("ui.size.columns", 1, Game.MAX_SIDE, game.size().columns());
        IntSpinner rows =
                form.addSpinner("ui.size.rows", 1, Game.MAX_SIDE, game.size().rows());
        if (!form.showAndConfirm(owner)) {
            return;
        }
        GameNode root = game.root();
        for (Map.Entry<String, TextField> field : fields.entrySet()) {
            String text = field.getValue().getText().strip();
            root = text.equals(fieldText(info, field.getKey())) ? root : root.withText(field.getKey(), text);
        }
        Size size = new Size(rows.getValue(), columns.getValue());
        boolean tooSmall = !size.equals(game.size()) && game.anyNode(node -> hasStoneOutside(node, game.size(), size));

        goSession.apply(new GameCursor.Edit(
                game.withRoot(tooSmall ? game.size() : size, root),
                goSession.line().variation(),
                goSession.step()));
        if (tooSmall) {
            goSession.notifications().showWarning(Message.of("go.ui.tooSmall"));
        }
    }

    private static String fieldText(GameInfo info, String id) {
        return switch (id) {
            case "EV" -> info.event();
            case "DT" -> info.date();
            case "KM" -> info.komi().map(BigDecimal::toString).orElse("");
            default -> info.text(id);
        };
    }

    /** Whether a node has a stone that would be off the board after resizing. */
    private static boolean hasStoneOutside(GameNode node, Size old, Size size) {
        Stream<Cell> setup = Stream.of("AB", "AW").flatMap(id -> SgfPoints.parseList(node.values(id), old).stream());
        return Stream.concat(setup, Optional.ofNullable(node.move()).map(Move::point).stream())
                .anyMatch(point -> !point.isWithin(size.rows(), size.columns()));
    }
}
