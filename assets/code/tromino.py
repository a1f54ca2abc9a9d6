# Covers a board of side 2^k, except one hole, with L-shaped pieces.
# Input: side row column, counted from 0. Output: the number of the piece on each cell.
import sys
from itertools import count

# The quadrants are 0 top left, 1 top right, 2 bottom left and 3 bottom right.
ORDER = [${order}]
board = {}
numbers = count(1)


def quadrant_of(cell, mid):
    return 2 * (cell[0] >= mid[0]) + (cell[1] >= mid[1])


def centre_cell(mid, q):
    """The cell of quadrant q that touches the centre of the square."""
    return (mid[0] - 1 + q // 2, mid[1] - 1 + q % 2)


def place_piece(mid, skip):
    """Covers the centre cell of every quadrant except skip."""
    piece = next(numbers)
    for q in range(4):
        if q != skip:
            board[centre_cell(mid, q)] = piece


# @begin
def cover(top, left, size, hole):  # @enter
    if size == 1:  # @test
        return  # @return
    half = size // 2  # @halve
    mid = (top + half, left + half)  # @split
    skip = quadrant_of(hole, mid)  # @find
    place_piece(mid, skip)  # @place
    for q in ORDER:  # @loop
        cell = (hole if q == skip  # @pick
                else centre_cell(mid, q))  # @pick
        cover(top + q // 2 * half,  # @call
              left + q % 2 * half,  # @call
              half, cell)  # @call
# @end


side, row, column = map(int, sys.stdin.read().split())
cover(0, 0, side, (row, column))
for r in range(side):
    print(*(board.get((r, c), 0) for c in range(side)))
