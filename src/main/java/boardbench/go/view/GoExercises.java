package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.go.model.AnswerKey;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.JudgeFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes a record into a problem: the position before the first move, cropped to its stones. The answer is the line that
 * the record shows to be right. If there is none, the answer says so.
 */
public final class GoExercises implements Exercise.Factory<Game> {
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
        AnswerKey key = new AnswerKey(game);
        GameLine mainLine = game.mainLine();
        List<GameNode> rightLine = key.rightLine();
        // The answer ends before a node that sets up stones, which one figure could not show.
        List<Move> moves = rightLine.stream()
                .takeWhile(node -> !node.hasSetup())
                .flatMap(node -> Stream.ofNullable(node.move()))
                .toList();
        GameNode statement = statement(mainLine, key.startStep());
        List<GameNode> nodes = new ArrayList<>(List.of(statement));
        moves.forEach(move -> nodes.add(GameNode.EMPTY.withMove(move)));
        GameLine line = new Game(game.size(), GameNode.chain(nodes)).mainLine();
        GoTrace trace = new GoTrace(
                line,
                OptionValues.of(FigureOptions.CROP, FigureOptions.Crop.STONES)
                        .with(FigureOptions.FOOTNOTES, FigureOptions.Footnotes.BOOK));
        StoneColour player = moves.isEmpty() ? key.solver() : moves.get(0).colour();
        List<Message> warnings = new ArrayList<>();
        if (!statement.hasSetup()) {
            warnings.add(Message.of("go.exercise.noStones"));
        }
        Message caption = Message.of("go.exercise.answer", player.title());
        if (moves.isEmpty() && !game.anyNode(node -> node.move() != null)) {
            caption = Message.of("go.exercise.unanswered");
            warnings.add(Message.of("go.exercise.noMoves"));
        } else if (moves.isEmpty()) {
            caption = Message.of("go.exercise.unmarked");
            warnings.add(Message.of("go.exercise.noRightLine"));
        } else if (!rightLine.get(rightLine.size() - 1).children().isEmpty()) {
            caption = Message.of("go.exercise.partAnswer", player.title());
            warnings.add(Message.of("go.exercise.noRightEnding", moves.size()));
        }
        return new Exercise(
                Message.of("go.exercise"),
                Message.of("go.exercise.toPlay", player.title()),
                trace.board(0),
                caption,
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
}
