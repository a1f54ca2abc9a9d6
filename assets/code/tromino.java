// Covers a board of side 2^k, except one hole, with L-shaped pieces.
// Input: side row column, counted from 0. Output: the number of the piece on each cell.
import java.util.*;

public class Main {
    // A cell is {row, column}. The quadrants are 0 top left, 1 top right, 2 bottom left and 3 bottom right.
    static final int[] ORDER = {${order}};
    static int[][] board;
    static int pieces = 0;

    static int quadrantOf(int[] cell, int[] mid) {
        return (cell[0] >= mid[0] ? 2 : 0) + (cell[1] >= mid[1] ? 1 : 0);
    }

    // The cell of quadrant q that touches the centre of the square.
    static int[] centreCell(int[] mid, int q) {
        return new int[] {mid[0] - 1 + q / 2, mid[1] - 1 + q % 2};
    }

    // Covers the centre cell of every quadrant except skip.
    static void placePiece(int[] mid, int skip) {
        pieces++;
        for (int q = 0; q < 4; q++) {
            int[] cell = centreCell(mid, q);
            if (q != skip) board[cell[0]][cell[1]] = pieces;
        }
    }

    // @begin
    static void cover(int top, int left,  // @enter
            int size, int[] hole) {  // @enter
        if (size == 1)  // @test
            return;  // @return
        int half = size / 2;  // @halve
        int[] mid = {top + half, left + half};  // @split
        int skip = quadrantOf(hole, mid);  // @find
        placePiece(mid, skip);  // @place
        for (int q : ORDER) {  // @loop
            int[] cell = q == skip  // @pick
                ? hole : centreCell(mid, q);  // @pick
            cover(top + q / 2 * half,  // @call
                  left + q % 2 * half,  // @call
                  half, cell);  // @call
        }
    }
    // @end

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt();
        board = new int[side][side];
        cover(0, 0, side, new int[] {in.nextInt(), in.nextInt()});
        for (int[] row : board) {
            StringJoiner line = new StringJoiner(" ");
            for (int piece : row) line.add(String.valueOf(piece));
            System.out.println(line);
        }
    }
}
