package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.go.model.Game;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.solve.Position;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the diagrams in a text from Sensei's Library. Each is a game, unless it continues the diagram before it. */
final class SenseiDiagramReader {
    private static final Pattern START = Pattern.compile("^\\h*+\\$\\$.*+\\n\\h*+\\$\\$", Pattern.MULTILINE);

    private final List<Game> games = new ArrayList<>();
    private final List<GameNode> nodes = new ArrayList<>();
    private @Nullable SenseiDiagram previous;
    private Position position = new Position(Game.DEFAULT_SIZE);

    private SenseiDiagramReader() {}

    static boolean matches(String text) {
        return text.contains("$$") && START.matcher(text).find();
    }

    static List<Game> read(String text, RepairLog repairs) throws BadInputException {
        SenseiDiagramReader reader = new SenseiDiagramReader();
        List<String> lines =
                (text + "\n.").replace('\u00A0', ' ').lines().map(String::strip).toList();
        List<String> diagram = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith("$$")) {
                diagram.add(lines.get(i).substring(2));
            } else if (!diagram.isEmpty()) {
                int first = i + 1 - diagram.size();
                SenseiDiagram next = new SenseiDiagram(diagram, first, repairs);
                next.missingNumbers().forEach(number -> repairs.add(() -> first, "go.repair.missingMove", number));
                reader.add(next);
                diagram.clear();
            }
        }
        reader.finishGame();
        return reader.games;
    }

    private void add(SenseiDiagram diagram) throws BadInputException {
        GameNode setup = new GameNode(null, diagram.setupProperties(), List.of());
        Position start = new Position(diagram.size());
        start.setUp(setup);
        boolean continues = previous != null
                && previous.area().equals(diagram.area())
                && diagram.firstNumber() > 1
                && diagram.firstNumber()
                        == previous.firstNumber() + previous.moves().size()
                && start.rows().equals(position.rows());
        if (!continues) {
            finishGame();
            boolean cropped = diagram.area().rows() < diagram.size().rows()
                    || diagram.area().columns() < diagram.size().columns();
            nodes.add(setup.withText("GN", diagram.title())
                    .withText("VW", cropped ? SgfPoints.format(diagram.area()) : "")
                    .withText(
                            "PL",
                            diagram.moves().isEmpty() ? diagram.firstColour().letter() : ""));
        }
        position = start;
        previous = diagram;
        for (Move move : diagram.moves()) {
            boolean numbered = nodes.size() == 1 && diagram.firstNumber() > 1;
            nodes.add(GameNode.EMPTY
                    .withMove(move)
                    .withText("MN", numbered ? Integer.toString(diagram.firstNumber()) : ""));
            position.play(move);
        }
        if (nodes.size() > Game.MAX_MOVES) {
            throw new BadInputException(Message.of("go.read.tooLong", Game.MAX_MOVES));
        }
        GameNode last = nodes.remove(nodes.size() - 1).withText("C", continues ? diagram.title() : "");
        for (SgfProperty mark : diagram.markProperties()) {
            last = last.with(mark.id(), mark.values());
        }
        nodes.add(last);
    }

    private void finishGame() {
        if (previous != null) {
            games.add(new Game(previous.size(), GameNode.chain(nodes)));
            nodes.clear();
        }
    }
}
