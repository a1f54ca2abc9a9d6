// Numbers the moves of a Go game on one diagram, and lists the points that were played again.
// Input: games of a count n and n lines "x y", where 1 1 is the bottom left. A count of 0 ends the input.
import java.util.*;

public class Main {
  static final int SIZE = 19;

  // @begin
  static Map<Integer, String> numberMoves(  // @enter
      int[][] moves, int[][] board) {  // @enter
    Map<Integer, String> repeats =  // @empty
        new TreeMap<>();  // @empty
    for (int number = 1;  // @move
         number <= moves.length; number++) {  // @move
      int x = moves[number - 1][0];  // @point
      int y = moves[number - 1][1];  // @point
      int first = board[y][x];  // @read
      if (first == 0)  // @test
        board[y][x] = number;  // @place
      else
        repeats.merge(first, " = " + number,  // @repeat
                      String::concat);  // @repeat
    }
    return repeats;  // @return
  }
  // @end

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n;
    while (in.hasNextInt() && (n = in.nextInt()) > 0) {
      int[][] moves = new int[n][];
      for (int i = 0; i < n; i++) moves[i] = new int[] {in.nextInt(), in.nextInt()};
      int[][] board = new int[SIZE + 1][SIZE + 1];
      Map<Integer, String> repeats = numberMoves(moves, board);
      for (int y = SIZE; y >= 1; y--) {
        StringJoiner line = new StringJoiner(" ");
        for (int x = 1; x <= SIZE; x++) line.add(String.valueOf(board[y][x]));
        System.out.println(line);
      }
      repeats.forEach((first, later) -> System.out.println(first + later));
    }
  }
}
