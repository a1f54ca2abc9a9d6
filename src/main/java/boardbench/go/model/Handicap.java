package boardbench.go.model;

import boardbench.core.Cell;
import boardbench.core.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The fixed placement of handicap stones, as in Japanese rules. */
public final class Handicap {
    public static final int MAX_STONES = 9;

    private Handicap() {}

    /** Returns the points for a handicap, or an empty list if the board has no fixed points for that many stones. */
    public static List<Cell> points(Size size, int stones) {
        int side = Math.min(size.rows(), size.columns());
        boolean hasCentre = size.rows() % 2 == 1 && size.columns() % 2 == 1 && side > 7;
        if (stones < 2 || side < 7 || stones > (hasCentre ? MAX_STONES : 4)) {
            return List.of();
        }
        int near = side < 12 ? 2 : 3;
        int bottom = size.rows() - 1 - near;
        int right = size.columns() - 1 - near;
        Cell centre = new Cell(size.rows() / 2, size.columns() / 2);
        List<Cell> points = new ArrayList<>(List.of(
                new Cell(near, right),
                new Cell(bottom, near),
                new Cell(bottom, right),
                new Cell(near, near),
                new Cell(centre.row(), near),
                new Cell(centre.row(), right),
                new Cell(near, centre.column()),
                new Cell(bottom, centre.column())));
        if (stones >= 5 && stones % 2 == 1) {
            points.add(0, centre);
        }
        return List.copyOf(points.subList(0, stones));
    }

    /** Returns how many moves at the start of a line place the handicap, as Chinese rules allow. */
    public static int playedAsMoves(GameLine line) {
        if (line.moveCount() < 2 || line.move(1).colour() != line.move(2).colour()) {
            return 0;
        }
        int stones = Math.min(of(line.game().info()), line.moveCount());
        if (IntStream.range(0, line.stepOf(1)).anyMatch(step -> line.node(step).hasSetup())) {
            return 0;
        }
        return (int) IntStream.rangeClosed(1, stones)
                .takeWhile(move -> line.move(move).colour() == line.move(1).colour())
                .count();
    }

    /** Returns the number of handicap stones that a record states, or 0 if it states none. */
    public static int of(GameInfo info) {
        return info.text("HA").matches("\\d{1,4}") ? Integer.parseInt(info.text("HA")) : 0;
    }
}
