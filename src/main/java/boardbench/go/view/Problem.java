package boardbench.go.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.AnswerKey;
import boardbench.go.model.Correctness;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A problem as its solver meets it: a position and a question, and then the record's reply to each move. */
public final class Problem {
    /** The properties that belong to the statement of a problem, apart from its stones. */
    private static final List<String> MARKS = List.of("TR", "SQ", "CR", "MA", "LB");

    /** A longer record that sets up both colours is a game, as old Chinese games are. */
    private static final int MAX_MOVES = 80;

    /** The keywords that collections put into comments for programs to read. */
    private static final Pattern KEYWORDS = Pattern.compile("RIGHT|CHOICE|FORCE|NOTTHIS");

    private final Game game;
    private final AnswerKey key;
    private final GameLine mainLine;
    private final GameNode statement;

    /** Where the moves of an attempt have led. */
    public enum Outcome {
        /** The record goes on. */
        OPEN,
        RIGHT,
        WRONG,
        /** The record lacks one of the moves. */
        NOT_RECORDED,
        /** The record has the line, but does not say whether it is right. */
        UNMARKED
    }

    private Problem(Game game) {
        this.game = game;
        key = new AnswerKey(game);
        mainLine = game.mainLine();
        statement = statement(mainLine, key.startStep());
    }

    /** Returns the problems of a record. One whose root is empty, and whose variations each set up a position, has several. */
    public static List<Problem> allOf(Game game) {
        GameNode root = game.root();
        boolean collection = !root.hasSetup()
                && root.children().size() > 1
                && root.children().stream().allMatch(child -> child.hasSetup() && child.move() == null);
        return collection
                ? root.children().stream()
                        .map(child -> new Problem(new Game(game.size(), child)))
                        .toList()
                : List.of(new Problem(game));
    }

    /** Whether a record is to be solved, rather than played through. */
    public static boolean isSolvable(Game game) {
        boolean playedOut = !game.info().result().isEmpty() && !game.hasVariations();
        return game.isProblem() && !playedOut && game.mainLine().moveCount() <= MAX_MOVES;
    }

    AnswerKey key() {
        return key;
    }

    /** Returns one node that sets up the problem's position, with its marks. */
    GameNode statement() {
        return statement;
    }

    public StoneColour solver() {
        return key.solver();
    }

    public boolean hasMoves() {
        return game.anyNode(node -> node.move() != null);
    }

    /** Returns a short text that identifies the position, whatever the file or the comments. */
    public String id() {
        String position = game.size().rows() + " " + game.size().columns() + solver().letter() + statement.values("AB")
                + statement.values("AW");
        return Long.toHexString(UUID.nameUUIDFromBytes(position.getBytes(UTF_8)).getMostSignificantBits());
    }

    public String question() {
        return IntStream.rangeClosed(0, key.startStep())
                .mapToObj(step -> mainLine.node(step).text("C").strip())
                .filter(comment -> !comment.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** Returns the record's comments on the last two moves. */
    public String comment(List<Move> moves) {
        return join(IntStream.rangeClosed(Math.max(1, moves.size() - 1), moves.size())
                .mapToObj(count -> reached(moves.subList(0, count)))
                .flatMap(nodes -> nodes.stream().filter(node -> node.has("C")).limit(1)));
    }

    /** Returns a record of the position and some moves, which holds nothing of the other lines but their crop. */
    public Game played(List<Move> moves) {
        List<String> crop = mainLine.inheritedValues("VW", key.startStep());
        List<GameNode> nodes = new ArrayList<>(List.of(statement
                .with("VW", crop.isEmpty() ? List.of(SgfPoints.format(FigureCropper.aroundAllVariations(game))) : crop)
                .withText("PL", solver().letter())
                .withText("RU", game.info().text("RU"))));
        for (int i = 0; i < moves.size(); i++) {
            GameNode node = GameNode.EMPTY.withMove(moves.get(i));
            nodes.add(reached(moves.subList(0, i + 1)).stream()
                    .findFirst()
                    .map(recorded -> withMarks(node, recorded))
                    .orElse(node));
        }
        return new Game(game.size(), GameNode.chain(nodes));
    }

    /** Judges an attempt. Moves after the end of the recorded line change nothing. */
    public Outcome outcome(List<Move> moves) {
        for (int count = 1; count <= moves.size(); count++) {
            List<Move> played = moves.subList(0, count);
            if (continuations(played).isEmpty()) {
                return switch (key.judge(played)) {
                    case RIGHT -> Outcome.RIGHT;
                    case WRONG -> Outcome.WRONG;
                    case UNKNOWN -> unknownOutcome(played);
                };
            }
        }
        return Outcome.OPEN;
    }

    /** Most collections mark only the right lines, so a recorded line that passes up a right move is wrong. */
    private Outcome unknownOutcome(List<Move> moves) {
        if (reached(moves).isEmpty()) {
            return Outcome.NOT_RECORDED;
        }
        boolean missedRightMove = IntStream.range(0, moves.size())
                .anyMatch(count -> rightMove(moves.subList(0, count)).isPresent()
                        && key.judge(moves.subList(0, count + 1)) != Correctness.RIGHT);
        return missedRightMove ? Outcome.WRONG : Outcome.UNMARKED;
    }

    /** Returns the opponent's recorded answer. It refutes a wrong move, and leaves a right line right. */
    public Optional<Move> reply(List<Move> moves) {
        Correctness before = key.judge(moves);
        return continuations(moves).stream()
                .filter(move -> move.colour() != solver())
                .min(Comparator.comparing(move -> key.judge(with(moves, move)) != before));
    }

    /** Returns the solver's next move on a right line, if the record shows one. */
    public Optional<Move> rightMove(List<Move> moves) {
        return continuations(moves).stream()
                .filter(move -> move.colour() == solver() && key.judge(with(moves, move)) == Correctness.RIGHT)
                .findFirst();
    }

    /** Returns the first right line. It ends before a node that sets up stones, which one figure could not show. */
    public List<Move> answer() {
        return key.rightLine().stream()
                .takeWhile(node -> !node.hasSetup())
                .flatMap(node -> Stream.ofNullable(node.move()))
                .toList();
    }

    public static List<Move> with(List<Move> moves, Move next) {
        return Stream.concat(moves.stream(), Stream.of(next)).toList();
    }

    private List<Move> continuations(List<Move> moves) {
        return nextNodes(reached(moves)).stream()
                .flatMap(node -> Stream.ofNullable(node.move()))
                .toList();
    }

    /** Returns the nodes that some moves lead to. Several variations may hold the same moves. */
    private List<GameNode> reached(List<Move> moves) {
        List<GameNode> nodes = List.of(mainLine.node(key.startStep()));
        for (Move move : moves) {
            nodes = nextNodes(nodes).stream()
                    .filter(node -> move.equals(node.move()))
                    .toList();
        }
        return nodes;
    }

    /** Returns the children of some nodes, looking through nodes that hold only a comment. */
    private static List<GameNode> nextNodes(List<GameNode> nodes) {
        List<GameNode> next = new ArrayList<>();
        nodes.forEach(node -> next.addAll(node.children()));
        for (int i = 0; i < next.size(); i++) {
            if (next.get(i).move() == null && !next.get(i).hasSetup()) {
                next.addAll(next.get(i).children());
            }
        }
        return next;
    }

    private static String join(Stream<GameNode> nodes) {
        return nodes.map(node -> KEYWORDS.matcher(node.text("C")).replaceAll("").strip())
                .filter(comment -> !comment.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static GameNode withMarks(GameNode node, GameNode source) {
        GameNode marked = node;
        for (String id : MARKS) {
            marked = marked.with(id, source.values(id));
        }
        return marked;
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
        return withMarks(GameNode.EMPTY.with("AB", black).with("AW", white), line.node(step));
    }
}
