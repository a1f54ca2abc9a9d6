// Covers a board of side 2^k, except one hole, with L-shaped pieces.
// Input: side row column, counted from 0. Output: the number of the piece on each cell.
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int row, column;
};

// The quadrants are 0 top left, 1 top right, 2 bottom left and 3 bottom right.
const int ORDER[] = {${order}};
vector<vector<int>> board;
int pieces = 0;

int quadrantOf(Cell cell, Cell mid) {
    return 2 * (cell.row >= mid.row) + (cell.column >= mid.column);
}

// The cell of quadrant q that touches the centre of the square.
Cell centreCell(Cell mid, int q) {
    return {mid.row - 1 + q / 2, mid.column - 1 + q % 2};
}

// Covers the centre cell of every quadrant except skip.
void placePiece(Cell mid, int skip) {
    pieces++;
    for (int q = 0; q < 4; q++) {
        Cell cell = centreCell(mid, q);
        if (q != skip) board[cell.row][cell.column] = pieces;
    }
}

// @begin
void cover(int top, int left,  // @enter
           int size, Cell hole) {  // @enter
    if (size == 1)  // @test
        return;  // @return
    int half = size / 2;  // @halve
    Cell mid = {top + half, left + half};  // @split
    int skip = quadrantOf(hole, mid);  // @find
    placePiece(mid, skip);  // @place
    for (int q : ORDER) {  // @loop
        Cell cell = q == skip  // @pick
            ? hole : centreCell(mid, q);  // @pick
        cover(top + q / 2 * half,  // @call
              left + q % 2 * half,  // @call
              half, cell);  // @call
    }
}
// @end

int main() {
    int side;
    Cell hole;
    cin >> side >> hole.row >> hole.column;
    board.assign(side, vector<int>(side));
    cover(0, 0, side, hole);
    for (auto& row : board)
        for (int c = 0; c < side; c++) cout << row[c] << (c + 1 < side ? ' ' : '\n');
}
