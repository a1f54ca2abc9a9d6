package boardbench.go.ui;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.board.Words;
import boardbench.go.record.Game;
import boardbench.go.record.GameNode;
import boardbench.go.record.Info;
import boardbench.go.record.Move;
import boardbench.go.record.Place;
import boardbench.go.record.Points;
import boardbench.ui.Form;
import boardbench.ui.NumberBox;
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
final class InfoForm {
    private static final List<String> FIELDS = List.of("PB", "BR", "PW", "WR", "EV", "DT", "PC", "KM", "RE");

    private InfoForm() {}

    static void ask(Desk desk, Node near) {
        Game game = desk.line().game();
        Info info = Info.of(game);
        Form form = new Form(Words.of("go.ui.info.title"));
        Map<String, TextField> fields = new LinkedHashMap<>();
        for (String id : FIELDS) {
            TextField field = new TextField(shown(info, id));
            field.setPrefColumnCount(22);
            fields.put(id, form.add("go.info." + id.toLowerCase(Locale.ROOT), field));
        }
        NumberBox columns =
                form.number("ui.size.columns", 1, Game.LONGEST_SIDE, game.size().columns());
        NumberBox rows =
                form.number("ui.size.rows", 1, Game.LONGEST_SIDE, game.size().rows());
        if (!form.ask(near)) {
            return;
        }
        GameNode root = game.root();
        for (Map.Entry<String, TextField> field : fields.entrySet()) {
            String text = field.getValue().getText().strip();
            root = text.equals(shown(info, field.getKey())) ? root : root.withText(field.getKey(), text);
        }
        Size size = new Size(rows.getValue(), columns.getValue());
        boolean tooSmall = !size.equals(game.size()) && game.anyNode(node -> leaves(node, game.size(), size));
        if (tooSmall) {
            desk.notices().warning(Message.of("go.ui.tooSmall"));
        }
        desk.apply(new Place.Edit(
                game.withRoot(tooSmall ? game.size() : size, root), desk.line().branch(), desk.step()));
    }

    private static String shown(Info info, String id) {
        return switch (id) {
            case "EV" -> info.event();
            case "DT" -> info.date();
            case "KM" -> info.komi().map(BigDecimal::toString).orElse("");
            default -> info.text(id);
        };
    }

    /** Whether a node has a stone that would lie off a smaller board. */
    private static boolean leaves(GameNode node, Size old, Size size) {
        Stream<Cell> setup = Stream.of("AB", "AW").flatMap(id -> Points.all(node.values(id), old).stream());
        return Stream.concat(setup, Optional.ofNullable(node.move()).map(Move::point).stream())
                .anyMatch(point -> !point.isWithin(size.rows(), size.columns()));
    }
}
