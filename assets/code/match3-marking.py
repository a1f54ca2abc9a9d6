# Clears every run of three or more equal tiles, which are marked in a second array.
# Input: rows columns, and the colours; 0 is an empty cell. Output: the board afterwards.
import sys

n, m, *tiles = map(int, sys.stdin.read().split())
a = [tiles[i * m:(i + 1) * m] for i in range(n)]
mark = [[False] * m for _ in range(n)]


# @begin
def scan(di, dj):  # @scan
    for i in range(n - 2*di):  # @row
        for j in range(m - 2*dj):  # @column
            x = a[i][j]  # @read-x
            y = a[i+di][j+dj]  # @read-y
            z = a[i+2*di][j+2*dj]  # @read-z
            if x != 0 and x == y == z:  # @test
                mark[i][j] = True  # @mark-x
                mark[i+di][j+dj] = True  # @mark-y
                mark[i+2*di][j+2*dj] = True  # @mark-z

def eliminate():  # @enter
    scan(0, 1)  # @across
    scan(1, 0)  # @down
    for i in range(n):  # @clear-row
        for j in range(m):  # @clear-column
            if mark[i][j]:  # @check
                a[i][j] = 0  # @clear
# @end


eliminate()
for row in a:
    print(*row)
