# Numbers the moves of a Go game on one diagram, and lists the points that were played again.
# Input: games of a count n and n lines "x y", where 1 1 is the bottom left. A count of 0 ends the input.
import sys
from collections import defaultdict

SIZE = 19


# @begin
def number_moves(moves, board):  # @enter
    repeats = defaultdict(list)  # @empty
    for number in range(1, len(moves) + 1):  # @move
        x, y = moves[number - 1]  # @point
        first = board[y][x]  # @read
        if first == 0:  # @test
            board[y][x] = number  # @place
        else:
            repeats[first].append(number)  # @repeat
    return repeats  # @return
# @end


numbers = map(int, sys.stdin.read().split())
for n in iter(lambda: next(numbers, 0), 0):
    moves = [(next(numbers), next(numbers)) for _ in range(n)]
    board = [[0] * (SIZE + 1) for _ in range(SIZE + 1)]
    repeats = number_moves(moves, board)
    for y in range(SIZE, 0, -1):
        print(*board[y][1:])
    for first in sorted(repeats):
        print(first, *repeats[first], sep=" = ")
