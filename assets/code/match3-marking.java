// Clears every run of three or more equal tiles, which are marked in a second array.
// Input: rows columns, and the colours; 0 is an empty cell. Output: the board afterwards.
import java.util.*;

public class Main {
  static int n, m;
  static int[][] a;
  static boolean[][] mark;

  // @begin
  static void scan(int di, int dj) {  // @scan
    for (int i = 0; i + 2*di < n; i++)  // @row
      for (int j = 0; j + 2*dj < m; j++) {  // @column
        int x = a[i][j];  // @read-x
        int y = a[i+di][j+dj];  // @read-y
        int z = a[i+2*di][j+2*dj];  // @read-z
        if (x != 0 && x == y && y == z) {  // @test
          mark[i][j] = true;  // @mark-x
          mark[i+di][j+dj] = true;  // @mark-y
          mark[i+2*di][j+2*dj] = true;  // @mark-z
        }
      }
  }

  static void eliminate() {  // @enter
    scan(0, 1);  // @across
    scan(1, 0);  // @down
    for (int i = 0; i < n; i++)  // @clear-row
      for (int j = 0; j < m; j++)  // @clear-column
        if (mark[i][j])  // @check
          a[i][j] = 0;  // @clear
  }
  // @end

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    a = new int[n][m];
    mark = new boolean[n][m];
    for (int[] row : a)
      for (int j = 0; j < m; j++) row[j] = in.nextInt();
    eliminate();
    for (int[] row : a) {
      StringJoiner line = new StringJoiner(" ");
      for (int tile : row) line.add(String.valueOf(tile));
      System.out.println(line);
    }
  }
}
