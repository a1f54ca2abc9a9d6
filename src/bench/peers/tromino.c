/* The program that most solutions are: recurse into an array, then printf each cell. Arguments: side row column. */
#include <stdio.h>
#include <stdlib.h>

static int *cells;
static long n;
static int pieces;

static void tile(int y, int x, int side, int hole_y, int hole_x);

/* Tiles one quadrant, whose cell at the centre of the square goes to the piece unless the hole is in it. */
static void quadrant(int y, int x, int half, int centre_y, int centre_x, int hole_y, int hole_x, int piece) {
    if (hole_y >= y && hole_y < y + half && hole_x >= x && hole_x < x + half) {
        tile(y, x, half, hole_y, hole_x);
    } else {
        cells[centre_y * n + centre_x] = piece;
        tile(y, x, half, centre_y, centre_x);
    }
}

static void tile(int y, int x, int side, int hole_y, int hole_x) {
    if (side < 2) return;
    int piece = ++pieces, h = side / 2;
    quadrant(y, x, h, y + h - 1, x + h - 1, hole_y, hole_x, piece);
    quadrant(y + h, x, h, y + h, x + h - 1, hole_y, hole_x, piece);
    quadrant(y + h, x + h, h, y + h, x + h, hole_y, hole_x, piece);
    quadrant(y, x + h, h, y + h - 1, x + h, hole_y, hole_x, piece);
}

int main(int count, char **arguments) {
    if (count != 4) return 2;
    n = atol(arguments[1]);
    cells = calloc(n * n, sizeof(int));
    tile(0, 0, n, atoi(arguments[2]), atoi(arguments[3]));
    for (long y = 0; y < n; y++) {
        for (long x = 0; x < n; x++) printf(x + 1 < n ? "%d " : "%d\n", cells[y * n + x]);
    }
    return 0;
}
