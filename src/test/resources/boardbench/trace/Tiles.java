public class Tiles {
    static int[][] g;
    static int pieces;

    static void tile(int r, int c, int n, int hr, int hc) {
        if (n == 1) return;
        int t = ++pieces, h = n / 2, mr = r + h, mc = c + h;
        if (hr < mr && hc < mc) {
            tile(r, c, h, hr, hc);
        } else {
            g[mr - 1][mc - 1] = t;
            tile(r, c, h, mr - 1, mc - 1);
        }
        if (hr < mr && hc >= mc) {
            tile(r, mc, h, hr, hc);
        } else {
            g[mr - 1][mc] = t;
            tile(r, mc, h, mr - 1, mc);
        }
        if (hr >= mr && hc < mc) {
            tile(mr, c, h, hr, hc);
        } else {
            g[mr][mc - 1] = t;
            tile(mr, c, h, mr, mc - 1);
        }
        if (hr >= mr && hc >= mc) {
            tile(mr, mc, h, hr, hc);
        } else {
            g[mr][mc] = t;
            tile(mr, mc, h, mr, mc);
        }
    }

    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt();
        g = new int[n + 1][n + 1];
        tile(1, 1, n, in.nextInt() + 1, in.nextInt() + 1);
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) System.out.print(g[r][c] + " ");
            System.out.println();
        }
    }
}
