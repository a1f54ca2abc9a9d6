package boardbench.go.solve;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.StoneColour;
import java.util.Arrays;

/**
 * A board for playouts. Unlike {@link Position}, it tracks the liberties of every chain as moves are played, so that a
 * playout can ask about ataris at no cost. Points are indices into an array that has a border of {@link #EDGE} values.
 */
final class PlayoutBoard {
    static final int EMPTY = 0;
    static final int BLACK = 1;
    static final int WHITE = 2;
    static final int EDGE = 3;

    /** The index that stands for no point, or for a pass. It lies in the border. */
    static final int NONE = 0;

    /** The offsets of a point's four neighbours. */
    final int[] sides;

    /** The offsets of a point's four diagonal neighbours. */
    final int[] corners;

    private final int stride;
    private final int[] colours;

    /** For each stone, the stone that represents its chain. */
    private final int[] chains;

    /** Links the stones of each chain in a ring. */
    private final int[] nextStones;

    private final int[] stoneCounts;
    private final int[] libertyCounts;

    /** For each chain, its liberties as a bit set of {@link #words} words. */
    private final long[] libertyBits;

    private final int words;
    private final int[] emptyPoints;
    private final int[] indexInEmptyPoints;
    private int emptyCount;
    private int koPoint;

    PlayoutBoard(Size size) {
        stride = size.columns() + 1;
        sides = new int[] {-stride, 1, stride, -1};
        corners = new int[] {1 - stride, stride + 1, stride - 1, -stride - 1};
        int length = stride * (size.rows() + 2) + 1;
        words = (length + Long.SIZE - 1) / Long.SIZE;
        colours = new int[length];
        chains = new int[length];
        nextStones = new int[length];
        stoneCounts = new int[length];
        libertyCounts = new int[length];
        libertyBits = new long[length * words];
        emptyPoints = new int[length];
        indexInEmptyPoints = new int[length];
        Arrays.fill(colours, EDGE);
        for (int row = 0; row < size.rows(); row++) {
            for (int column = 0; column < size.columns(); column++) {
                clear(index(new Cell(row, column)));
            }
        }
    }

    static int code(StoneColour colour) {
        return colour == StoneColour.BLACK ? BLACK : WHITE;
    }

    static int opponent(int colour) {
        return BLACK + WHITE - colour;
    }

    /** Copies a board of the same size. */
    void copyFrom(PlayoutBoard other) {
        int length = colours.length;
        System.arraycopy(other.colours, 0, colours, 0, length);
        System.arraycopy(other.chains, 0, chains, 0, length);
        System.arraycopy(other.nextStones, 0, nextStones, 0, length);
        System.arraycopy(other.stoneCounts, 0, stoneCounts, 0, length);
        System.arraycopy(other.libertyCounts, 0, libertyCounts, 0, length);
        System.arraycopy(other.libertyBits, 0, libertyBits, 0, libertyBits.length);
        System.arraycopy(other.emptyPoints, 0, emptyPoints, 0, length);
        System.arraycopy(other.indexInEmptyPoints, 0, indexInEmptyPoints, 0, length);
        emptyCount = other.emptyCount;
        koPoint = NONE;
    }

    int index(Cell point) {
        return (point.row() + 1) * stride + point.column() + 1;
    }

    int length() {
        return colours.length;
    }

    int colour(int point) {
        return colours[point];
    }

    int chain(int stone) {
        return chains[stone];
    }

    /** Returns the next stone of the same chain. The last stone leads back to the first. */
    int nextStone(int stone) {
        return nextStones[stone];
    }

    int stoneCount(int stone) {
        return stoneCounts[chains[stone]];
    }

    int libertyCount(int stone) {
        return libertyCounts[chains[stone]];
    }

    /** Returns a liberty of a stone's chain other than {@code except}, or {@link #NONE}. */
    int liberty(int stone, int except) {
        for (int word = 0; word < words; word++) {
            for (long bits = libertyBits[chains[stone] * words + word]; bits != 0; bits &= bits - 1) {
                int point = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                if (point != except) {
                    return point;
                }
            }
        }
        return NONE;
    }

    int emptyCount() {
        return emptyCount;
    }

    int emptyPoint(int index) {
        return emptyPoints[index];
    }

    /** Counts the points at some offsets from a point that hold a value. */
    int count(int point, int[] offsets, int value) {
        int count = 0;
        for (int offset : offsets) {
            count += colours[point + offset] == value ? 1 : 0;
        }
        return count;
    }

    boolean isLegal(int point, int colour) {
        if (colours[point] != EMPTY || point == koPoint) {
            return false;
        }
        for (int side : sides) {
            int next = colours[point + side];
            if (next == EMPTY || (next != EDGE && (next == colour) == (libertyCount(point + side) > 1))) {
                return true;
            }
        }
        return false;
    }

    /** Plays a legal move, or passes at {@link #NONE}. */
    void play(int point, int colour) {
        koPoint = NONE;
        if (point == NONE) {
            return;
        }
        place(point, colour);
        int captured = 0;
        int lastCaptured = NONE;
        for (int side : sides) {
            if (colours[point + side] == opponent(colour) && libertyCount(point + side) == 0) {
                lastCaptured = point + side;
                captured += stoneCount(lastCaptured);
                capture(lastCaptured);
            }
        }
        if (captured == 1 && stoneCount(point) == 1 && libertyCount(point) == 1) {
            koPoint = lastCaptured;
        }
    }

    /** Puts a stone on an empty point without capturing anything. */
    void place(int point, int colour) {
        int moved = emptyPoints[--emptyCount];
        emptyPoints[indexInEmptyPoints[point]] = moved;
        indexInEmptyPoints[moved] = indexInEmptyPoints[point];
        colours[point] = colour;
        chains[point] = point;
        nextStones[point] = point;
        stoneCounts[point] = 1;
        libertyCounts[point] = 0;
        Arrays.fill(libertyBits, point * words, (point + 1) * words, 0);
        for (int side : sides) {
            if (colours[point + side] == EMPTY) {
                setLiberty(point, point + side, true);
            } else if (colours[point + side] != EDGE) {
                setLiberty(chains[point + side], point, false);
            }
        }
        for (int side : sides) {
            if (colours[point + side] == colour && chains[point + side] != chains[point]) {
                merge(chains[point + side], chains[point]);
            }
        }
    }

    private void merge(int first, int second) {
        int kept = stoneCounts[first] >= stoneCounts[second] ? first : second;
        int absorbed = first + second - kept;
        for (int stone = absorbed; chains[stone] != kept; stone = nextStones[stone]) {
            chains[stone] = kept;
        }
        int afterKept = nextStones[kept];
        nextStones[kept] = nextStones[absorbed];
        nextStones[absorbed] = afterKept;
        stoneCounts[kept] += stoneCounts[absorbed];
        libertyCounts[kept] = 0;
        for (int word = 0; word < words; word++) {
            libertyBits[kept * words + word] |= libertyBits[absorbed * words + word];
            libertyCounts[kept] += Long.bitCount(libertyBits[kept * words + word]);
        }
    }

    private void capture(int start) {
        int captor = opponent(colours[start]);
        for (int stone = start; colours[stone] != EMPTY; stone = nextStones[stone]) {
            clear(stone);
            for (int side : sides) {
                if (colours[stone + side] == captor) {
                    setLiberty(chains[stone + side], stone, true);
                }
            }
        }
    }

    private void clear(int point) {
        colours[point] = EMPTY;
        indexInEmptyPoints[point] = emptyCount;
        emptyPoints[emptyCount++] = point;
    }

    private void setLiberty(int chain, int point, boolean free) {
        int word = chain * words + point / Long.SIZE;
        long bit = 1L << (point % Long.SIZE);
        if (((libertyBits[word] & bit) != 0) != free) {
            libertyBits[word] ^= bit;
            libertyCounts[chain] += free ? 1 : -1;
        }
    }
}
