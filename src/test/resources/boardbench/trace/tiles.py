import sys

pieces: int = 0


def tile(r: int, c: int, n: int, hr: int, hc: int) -> None:
    global pieces
    if n == 1:
        return
    pieces += 1
    t, h = pieces, n // 2
    mr, mc = r + h, c + h
    if hr < mr and hc < mc:
        tile(r, c, h, hr, hc)
    else:
        g[mc - 1][mr - 1] = t
        tile(r, c, h, mr - 1, mc - 1)
    if hr < mr and hc >= mc:
        tile(r, mc, h, hr, hc)
    else:
        g[mc][mr - 1] = t
        tile(r, mc, h, mr - 1, mc)
    if hr >= mr and hc < mc:
        tile(mr, c, h, hr, hc)
    else:
        g[mc - 1][mr] = t
        tile(mr, c, h, mr, mc - 1)
    if hr >= mr and hc >= mc:
        tile(mr, mc, h, hr, hc)
    else:
        g[mc][mr] = t
        tile(mr, mc, h, mr, mc)


side, row, column = map(int, sys.stdin.read().split())
g = [[0] * side for _ in range(side)]
tile(0, 0, side, row, column)
for line in zip(*g):
    print(*line)
