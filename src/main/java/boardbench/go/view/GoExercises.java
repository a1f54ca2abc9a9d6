package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.i18n.Message;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes a record into a problem: the position before the first move, cropped to its stones. The answer is the line that
 * the record marks as right, or else the main line.
 */
public final class GoExercises implements Exercise.Factory<Game> {
    /** How problem collections mark the right line. A lower-case "right" inside a sentence usually names a side. */
    private static final Pattern RIGHT = Pattern.compile(
            "RIGHT|(?i:(?<!not |not the )\\bcorrect\\b|^\\s*(right|success|solved|solution)\\s*([.!:]|answer|$))"
                    + "|(?<![不非])正[解确確]|정답|정해");

    /** The properties that belong to the statement of a problem, apart from its stones. */
    private static final List<String> MARKS = List.of("TR", "SQ", "CR", "MA", "LB");

    /** A record whose root is empty, and whose variations each set up a position, is a collection of problems. */
    @Override
    public List<Exercise> exercises(Game game, JudgeFormat<Game> format, TaskMonitor monitor) {
        GameNode root = game.root();
        boolean collection = !root.hasSetup()
                && root.children().size() > 1
                && root.children().stream().allMatch(child -> child.hasSetup() && child.move() == null);
        if (!collection) {
            return List.of(exercise(game));
        }
        return root.children().stream()
                .map(child -> exercise(new Game(game.size(), child)))
                .toList();
    }

    private static Exercise exercise(Game game) {
        GameLine mainLine = game.mainLine();
        int startStep = mainLine.stepBeforeFirstMove();
        // Variations may branch off before nodes that hold only a comment.
        while (startStep > 0 && !mainLine.node(startStep).hasSetup()) {
            startStep--;
        }
        List<Move> moves = answerMoves(mainLine.node(startStep));
        GameNode statement = statement(mainLine, startStep);
        List<GameNode> nodes = new ArrayList<>(List.of(statement));
        moves.forEach(move -> nodes.add(GameNode.EMPTY.withMove(move)));
        GameLine line = new Game(game.size(), GameNode.chain(nodes)).mainLine();
        GoTrace trace = new GoTrace(
                line, OptionValues.DEFAULTS.with(FigureOptions.CROP, "stones").with(FigureOptions.FOOTNOTES, "book"));
        StoneColour player =
                moves.isEmpty() ? mainLine.playerAfter(startStep) : moves.get(0).colour();
        List<Message> warnings = new ArrayList<>();
        if (!statement.hasSetup()) {
            warnings.add(Message.of("go.exercise.noStones"));
        }
        if (moves.isEmpty()) {
            warnings.add(Message.of("go.exercise.noMoves"));
        }
        return new Exercise(
                Message.of("go.exercise"),
                Message.of("go.exercise.toPlay", player.title()),
                trace.board(0),
                Message.of(moves.isEmpty() ? "go.exercise.unanswered" : "go.exercise.answer", player.title()),
                trace.board(line.length()),
                (pageBuilder, width, textSize) -> trace.notes(line.length(), pageBuilder, width, textSize),
                warnings);
    }

    /** One node that sets up the position at a step, with that step's marks. */
    private static GameNode statement(GameLine line, int step) {
        Position position = new Replay(line).positionAfter(step);
        Size size = line.game().size();
        List<String> black = new ArrayList<>();
        List<String> white = new ArrayList<>();
        new CellRange(0, 0, size.rows(), size.columns()).forEach((row, column) -> {
            StoneColour stone = position.at(row, column);
            if (stone != null) {
                (stone == StoneColour.BLACK ? black : white).add(SgfPoints.format(new Cell(row, column)));
            }
        });
        GameNode node = GameNode.EMPTY.with("AB", black).with("AW", white);
        for (String id : MARKS) {
            node = node.with(id, line.node(step).values(id));
        }
        return node;
    }

    /** The moves of the right line. It ends before a node that sets up stones, which one figure could not show. */
    private static List<Move> answerMoves(GameNode start) {
        List<GameNode> nodes = new ArrayList<>();
        GameNode last = start;
        while (!last.children().isEmpty()) {
            List<GameNode> path = pathToRightNode(last);
            if (path.isEmpty()) {
                break;
            }
            nodes.addAll(path);
            last = path.get(path.size() - 1);
        }
        while (!last.children().isEmpty()) {
            last = last.children().get(0);
            nodes.add(last);
        }
        return nodes.stream()
                .takeWhile(node -> !node.hasSetup())
                .flatMap(node -> Stream.ofNullable(node.move()))
                .toList();
    }

    /** The nodes below {@code start} that lead to the first one marked as right, or an empty list if none is. */
    private static List<GameNode> pathToRightNode(GameNode start) {
        Deque<GameNode> path = new ArrayDeque<>();
        Deque<Iterator<GameNode>> siblings =
                new ArrayDeque<>(List.of(start.children().iterator()));
        while (!siblings.isEmpty()) {
            if (!siblings.getLast().hasNext()) {
                siblings.removeLast();
                path.pollLast();
                continue;
            }
            GameNode node = siblings.getLast().next();
            path.addLast(node);
            if (node.has("TE")
                    || RIGHT.matcher(node.text("C")).find()
                    || RIGHT.matcher(node.text("N")).find()) {
                break;
            }
            siblings.addLast(node.children().iterator());
        }
        return List.copyOf(path);
    }
}
