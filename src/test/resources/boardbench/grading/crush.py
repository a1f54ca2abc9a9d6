class Solution:
    def candyCrush(self, board: List[List[int]]) -> List[List[int]]:
        height, width = len(board), len(board[0])
        gone = set()
        for r, c in product(range(height), range(width)):
            if board[r][c] and board[r][c:c + 3] == [board[r][c]] * 3:
                gone |= {(r, c), (r, c + 1), (r, c + 2)}
            if board[r][c] and [row[c] for row in board[r:r + 3]] == [board[r][c]] * 3:
                gone |= {(r, c), (r + 1, c), (r + 2, c)}
        kept = [[board[r][c] for r in range(height) if (r, c) not in gone] for c in range(width)]
        fallen = [list(row) for row in zip(*([0] * (height - len(column)) + column for column in kept))]
        return self.candyCrush(fallen) if gone else board
