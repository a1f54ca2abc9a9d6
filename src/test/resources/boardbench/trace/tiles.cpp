#include <iostream>
#include <vector>
std::vector<std::vector<int>> g;
int pieces;
void tile(int r, int c, int n, int hr, int hc) {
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
int main() {
    int n, row, column;
    std::cin >> n >> row >> column;
    g.assign(n, std::vector<int>(n));
    tile(0, 0, n, row, column);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) std::cout << g[r][c] << ' ';
        std::cout << '\n';
    }
}
