package boardbench.go;

import boardbench.board.Cell;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The record of a game on 19 x 19: which point each move was played on. Moves count from 1, and Black starts. */
public final class Game {
    public static final int SIZE = 19;
    public static final int MOST_MOVES = 100_000;
    public static final Game EMPTY = new Game(new short[0]);

    private final short[] points;

    private Game(short[] points) {
        if (points.length > MOST_MOVES) {
            throw new IllegalArgumentException("more than " + MOST_MOVES + " moves");
        }
        this.points = points;
    }

    public static Game of(List<Cell> moves) {
        short[] points = new short[moves.size()];
        for (int i = 0; i < points.length; i++) {
            points[i] = pack(moves.get(i));
        }
        return new Game(points);
    }

    public int moves() {
        return points.length;
    }

    public Cell point(int move) {
        return new Cell(points[move - 1] / SIZE, points[move - 1] % SIZE);
    }

    /** Who plays a move, which may be the next one. */
    public Stone player(int move) {
        return move % 2 == 1 ? Stone.BLACK : Stone.WHITE;
    }

    /** This game with one more move. Any point is allowed, an occupied one too. */
    public Game play(Cell point) {
        short[] next = Arrays.copyOf(points, points.length + 1);
        next[points.length] = pack(point);
        return new Game(next);
    }

    /** This game without its last move, if it has one. */
    public Game takeBack() {
        return points.length == 0 ? this : new Game(Arrays.copyOf(points, points.length - 1));
    }

    private static short pack(Cell point) {
        if (!point.isWithin(SIZE, SIZE)) {
            throw new IllegalArgumentException("off the board: " + point);
        }
        return (short) (point.row() * SIZE + point.column());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game && Arrays.equals(points, game.points);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(points);
    }
}
