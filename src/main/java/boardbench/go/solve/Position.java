package boardbench.go.solve;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stones on a board, which moves change. */
public final class Position {
    private static final byte EMPTY = 0;
    private static final byte EDGE = 3;

    private final Size size;
    private final int stride;

    /** With an edge all round, so that no neighbour needs checking. Black is 1 and White is 2. */
    private final byte[] points;

    private final int[] captures = new int[3];
    private int[] chain = new int[0];
    private int[] visitedInSearch = new int[0];
    private int searchId;

    /** The point on which {@link #koBannedColour} may not play at once; 0 if there is no ko. */
    private int koPoint;

    private byte koBannedColour;

    public Position(Size size) {
        this.size = size;
        stride = size.columns() + 1;
        points = new byte[stride * (size.rows() + 2)];
        Arrays.fill(points, EDGE);
        for (int row = 0; row < size.rows(); row++) {
            Arrays.fill(points, index(row, 0), index(row, size.columns()), EMPTY);
        }
    }

    public Position copy() {
        Position copy = new Position(size);
        System.arraycopy(points, 0, copy.points, 0, points.length);
        System.arraycopy(captures, 0, copy.captures, 0, captures.length);
        copy.koPoint = koPoint;
        copy.koBannedColour = koBannedColour;
        return copy;
    }

    public @Nullable StoneColour at(int row, int column) {
        byte point = points[index(row, column)];
        return point == EMPTY ? null : point == 1 ? StoneColour.BLACK : StoneColour.WHITE;
    }

    /** How many stones a player has taken. */
    public int captures(StoneColour player) {
        return captures[code(player)];
    }

    /** Applies a node's setup stones. */
    public void setUp(GameNode node) {
        if (!node.properties().isEmpty()) {
            set(node, "AE", EMPTY);
            set(node, "AB", code(StoneColour.BLACK));
            set(node, "AW", code(StoneColour.WHITE));
        }
    }

    private void set(GameNode node, String id, byte content) {
        for (Cell point : SgfPoints.parseList(node.values(id), size)) {
            points[index(point.row(), point.column())] = content;
            koPoint = 0;
        }
    }

    /** Plays a move, legal or not, and says which rule it broke, if any. A stone on an occupied point replaces the other. */
    public @Nullable RuleViolation play(Move move) {
        Cell point = move.point();
        if (point == null) {
            koPoint = 0;
            return null;
        }
        int index = index(point.row(), point.column());
        byte own = code(move.colour());
        boolean occupied = points[index] != EMPTY;
        boolean retakes = index == koPoint && own == koBannedColour;
        points[index] = own;
        int captured = 0;
        koPoint = 0;
        boolean enclosed = true;
        for (int side = 0; side < 4; side++) {
            int next = neighbour(index, side);
            enclosed &= points[next] == EDGE || points[next] == 3 - own;
            int removed = points[next] == 3 - own ? removeIfCaptured(next) : 0;
            captured += removed;
            koPoint = removed > 0 ? next : koPoint;
        }
        koPoint = enclosed && captured == 1 ? koPoint : 0;
        koBannedColour = (byte) (3 - own);
        boolean suicide = captured == 0 && removeIfCaptured(index) > 0;
        return occupied
                ? RuleViolation.OCCUPIED
                : retakes && captured == 1 ? RuleViolation.KO : suicide ? RuleViolation.SUICIDE : null;
    }

    /** Takes the chain at a point off the board if it has no liberty, and gives how many stones that was. */
    private int removeIfCaptured(int start) {
        if (chain.length == 0) {
            chain = new int[points.length];
            visitedInSearch = new int[points.length];
        }
        if (points[start - 1] == EMPTY
                || points[start + 1] == EMPTY
                || points[start - stride] == EMPTY
                || points[start + stride] == EMPTY) {
            return 0;
        }
        byte colour = points[start];
        int length = 0;
        chain[length++] = start;
        visitedInSearch[start] = ++searchId;
        for (int i = 0; i < length; i++) {
            for (int side = 0; side < 4; side++) {
                int next = neighbour(chain[i], side);
                if (points[next] == EMPTY) {
                    return 0;
                }
                if (points[next] == colour && visitedInSearch[next] != searchId) {
                    visitedInSearch[next] = searchId;
                    chain[length++] = next;
                }
            }
        }
        for (int i = 0; i < length; i++) {
            points[chain[i]] = EMPTY;
        }
        captures[3 - colour] += length;
        return length;
    }

    private int neighbour(int index, int side) {
        return index + (side < 2 ? 2 * side - 1 : (2 * side - 5) * stride);
    }

    private int index(int row, int column) {
        return (row + 1) * stride + column;
    }

    private static byte code(StoneColour stone) {
        return (byte) (stone == StoneColour.BLACK ? 1 : 2);
    }

    /** The rows from the top, of X for Black, O for White and a dot for an empty point. */
    public List<String> rows() {
        List<String> rows = new ArrayList<>();
        char[] row = new char[size.columns()];
        while (rows.size() < size.rows()) {
            for (int column = 0; column < row.length; column++) {
                row[column] = ".XO".charAt(points[index(rows.size(), column)]);
            }
            rows.add(new String(row));
        }
        return rows;
    }
}
