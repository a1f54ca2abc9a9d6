package boardbench.latin.solve.generate;

import boardbench.core.CellRange;
import boardbench.core.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Constructs a pair of orthogonal Latin squares, with symbols from 0. */
final class OrthogonalSquares {
    private OrthogonalSquares() {}

    static boolean canBuild(int order) {
        return order % 4 != 2 || order == 10;
    }

    /**
     * In a ring, {@code r + c} and {@code a r + c} are orthogonal if both {@code a} and {@code a - 1} are invertible. For the
     * order's odd part the ring is the integers, with {@code a = 2}. For its part 2^k it is the binary polynomials modulo
     * {@code x^k + x + 1}, with {@code a = x}. The pair for the whole order is the direct product of the two.
     */
    static List<Grid> of(int order) {
        if (order == 10) {
            return ofOrderTen();
        }
        int power = Integer.lowestOneBit(order);
        int odd = order / power;
        IntUnaryOperator timesX =
                polynomial -> 2 * polynomial < power ? 2 * polynomial : (2 * polynomial) ^ power ^ 0b11;
        return List.of(
                Grid.of(order, order, (r, c) -> (r / power + c / power) % odd * power + ((r % power) ^ (c % power))),
                Grid.of(
                        order,
                        order,
                        (r, c) -> (2 * (r / power) + c / power) % odd * power
                                + (timesX.applyAsInt(r % power) ^ (c % power))));
    }

    /**
     * The construction of Bose, Shrikhande and Parker. It lists the cells as (row, column, first symbol, second symbol).
     * The values 0 to 6 are shifted modulo 7, while 7, 8 and 9 stay fixed and form a pair of order 3 among themselves.
     */
    private static List<Grid> ofOrderTen() {
        List<int[]> cells = new ArrayList<>();
        for (int shift = 0; shift < 7; shift++) {
            cells.add(new int[] {shift, shift, shift, shift});
            for (int i = 1; i <= 3; i++) {
                int[] base = {shift, (shift + i) % 7, (shift + 7 - i) % 7, 6 + i};
                for (int swap = 0; swap < 4; swap++) {
                    cells.add(new int[] {base[swap], base[swap ^ 1], base[swap ^ 2], base[swap ^ 3]});
                }
            }
        }
        List<Grid> corner = of(3);
        new CellRange(0, 0, 3, 3)
                .forEach((r, c) -> cells.add(new int[] {
                    7 + r, 7 + c, 7 + corner.get(0).get(r, c), 7 + corner.get(1).get(r, c)
                }));
        int[][] first = new int[10][10];
        int[][] second = new int[10][10];
        for (int[] cell : cells) {
            first[cell[0]][cell[1]] = cell[2];
            second[cell[0]][cell[1]] = cell[3];
        }
        return List.of(Grid.wrap(first), Grid.wrap(second));
    }
}
