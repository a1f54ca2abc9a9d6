package boardbench.go.model;

import static boardbench.go.model.Correctness.RIGHT;
import static boardbench.go.model.Correctness.UNKNOWN;
import static boardbench.go.model.Correctness.WRONG;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Tells which lines of a problem are right. A move is right if it leads to a mark that says so, and wrong if all its
 * lines are marked wrong. A move without marks is right if every other choice is wrong. Otherwise it is unknown.
 */
public final class AnswerKey {
    private final int startStep;
    private final GameNode start;
    private final StoneColour solver;

    /** What the marks on and below each node say. The start has none, because its comment is the question. */
    private final IdentityHashMap<GameNode, Correctness> marks = new IdentityHashMap<>();

    /** A node that play has reached, what is known about the line so far, and whether the solver moves next. */
    private record Progress(GameNode node, Correctness correctness, boolean solversTurn) {}

    public AnswerKey(Game problem) {
        GameLine line = problem.mainLine();
        int step = line.stepBeforeFirstMove();
        // Variations may branch off before nodes that hold only a comment.
        while (step > 0 && !line.node(step).hasSetup()) {
            step--;
        }
        startStep = step;
        start = line.node(step);
        solver = line.moveCount() == 0 ? line.playerAfter(step) : line.move(1).colour();
        // Children come after their parents in this list, so going backwards needs no recursion.
        List<GameNode> nodes = new ArrayList<>(start.children());
        for (int i = 0; i < nodes.size(); i++) {
            nodes.addAll(nodes.get(i).children());
        }
        for (int i = nodes.size() - 1; i >= 0; i--) {
            marks.put(nodes.get(i), combineMarks(nodes.get(i)));
        }
    }

    /** Returns the step of the main line that has the problem's position. */
    public int startStep() {
        return startStep;
    }

    /** Returns the colour that moves first. */
    public StoneColour solver() {
        return solver;
    }

    /**
     * Judges moves of both colours that are played from the problem's position. They need not reach the end of a line.
     * A move that the record does not have is unknown, unless the line was already wrong.
     */
    public Correctness judge(List<Move> moves) {
        Progress progress = new Progress(start, RIGHT, true);
        for (Move move : moves) {
            Optional<Progress> next = play(progress, move);
            if (next.isEmpty()) {
                return progress.correctness() == WRONG ? WRONG : UNKNOWN;
            }
            progress = next.get();
        }
        return progress.correctness();
    }

    /**
     * Returns the nodes of the first right line, as far as it can be told. So the last node has children if the record
     * does not say which of them is right, and the list is empty if it does not say that for the first move.
     */
    public List<GameNode> rightLine() {
        List<GameNode> line = new ArrayList<>();
        Progress progress = new Progress(start, RIGHT, true);
        while (true) {
            Optional<Progress> next = continuations(progress).stream()
                    .filter(child -> child.correctness() == RIGHT)
                    .findFirst();
            if (next.isEmpty()) {
                return line;
            }
            progress = next.get();
            line.add(progress.node());
        }
    }

    /** Finds a move among the continuations, looking through nodes that hold only a comment. */
    private Optional<Progress> play(Progress from, Move move) {
        List<Progress> candidates = new ArrayList<>(continuations(from));
        for (int i = 0; i < candidates.size(); i++) {
            GameNode node = candidates.get(i).node();
            if (node.move() == null && !node.hasSetup()) {
                candidates.addAll(continuations(candidates.get(i)));
            }
        }
        // Several variations may start with the same move. It is right if one of them is, and wrong if all are.
        return candidates.stream()
                .filter(candidate -> move.equals(candidate.node().move()))
                .reduce((a, b) -> a.correctness() == RIGHT || b.correctness() == WRONG ? a : b);
    }

    private List<Progress> continuations(Progress from) {
        List<GameNode> children = from.node().children();
        // Without a mark, the solver's only remaining choice, or any reply, is as good as the line so far.
        boolean inherits = count(children, RIGHT) == 0 && (!from.solversTurn() || count(children, UNKNOWN) == 1);
        Correctness unmarked = inherits || from.correctness() == WRONG ? from.correctness() : UNKNOWN;
        List<Progress> continuations = new ArrayList<>();
        for (GameNode child : children) {
            Correctness mark = marks.getOrDefault(child, UNKNOWN);
            Move move = child.move();
            continuations.add(new Progress(
                    child,
                    mark == UNKNOWN ? unmarked : mark,
                    move == null ? from.solversTurn() : move.colour() != solver));
        }
        return continuations;
    }

    private Correctness combineMarks(GameNode node) {
        List<GameNode> children = node.children();
        Correctness own = node.properties().isEmpty() ? UNKNOWN : AnswerMarkReader.read(node, solver);
        Correctness below = UNKNOWN;
        if (count(children, RIGHT) > 0) {
            below = RIGHT;
        } else if (!children.isEmpty() && count(children, WRONG) == children.size()) {
            below = WRONG;
        }
        if (own == UNKNOWN || below == UNKNOWN || own == below) {
            return own == UNKNOWN ? below : own;
        }
        // A verdict on the opponent's move may be about the opponent. Other marks that disagree say nothing.
        Move move = node.move();
        return move != null && move.colour() != solver && own == WRONG ? below : UNKNOWN;
    }

    private long count(List<GameNode> nodes, Correctness mark) {
        return nodes.stream().filter(node -> marks.get(node) == mark).count();
    }
}
