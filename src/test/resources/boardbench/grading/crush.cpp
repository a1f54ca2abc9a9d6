class Solution {
public:
    vector<vector<int>> candyCrush(vector<vector<int>>& b) {
        int rows = b.size(), columns = b[0].size();
        for (int cleared = 1; cleared > 0; ) {
            cleared = 0;
            int gone[50][50] = {};
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < columns; c++)
                    for (int y = 0, x = 1; y < 2; y++, x--)
                        if (r + 2 * y < rows && c + 2 * x < columns && b[r][c] > 0
                                && b[r][c] == b[r + y][c + x] && b[r][c] == b[r + 2 * y][c + 2 * x])
                            cleared = gone[r][c] = gone[r + y][c + x] = gone[r + 2 * y][c + 2 * x] = 1;
            for (int c = 0; c < columns; c++) {
                int to = rows;
                for (int r = rows - 1; r >= 0; r--)
                    if (gone[r][c] == 0) b[--to][c] = b[r][c];
                while (to > 0) b[--to][c] = 0;
            }
        }
        return b;
    }
};
