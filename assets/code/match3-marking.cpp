// Clears every run of three or more equal tiles, which are marked in a second array.
// Input: rows columns, and the colours; 0 is an empty cell. Output: the board afterwards.
#include <iostream>
#include <vector>
using namespace std;

int n, m;
vector<vector<int>> a;
vector<vector<bool>> mark;

// @begin
void scan(int di, int dj) {  // @scan
  for (int i = 0; i + 2*di < n; i++)  // @row
    for (int j = 0; j + 2*dj < m; j++) {  // @column
      int x = a[i][j];  // @read-x
      int y = a[i+di][j+dj];  // @read-y
      int z = a[i+2*di][j+2*dj];  // @read-z
      if (x != 0 && x == y && y == z) {  // @test
        mark[i][j] = true;  // @mark-x
        mark[i+di][j+dj] = true;  // @mark-y
        mark[i+2*di][j+2*dj] = true;  // @mark-z
      }
    }
}

void eliminate() {  // @enter
  scan(0, 1);  // @across
  scan(1, 0);  // @down
  for (int i = 0; i < n; i++)  // @clear-row
    for (int j = 0; j < m; j++)  // @clear-column
      if (mark[i][j])  // @check
        a[i][j] = 0;  // @clear
}
// @end

int main() {
  cin >> n >> m;
  a.assign(n, vector<int>(m));
  mark.assign(n, vector<bool>(m));
  for (auto& row : a)
    for (int& tile : row) cin >> tile;
  eliminate();
  for (auto& row : a)
    for (int j = 0; j < m; j++) cout << row[j] << (j + 1 < m ? ' ' : '\n');
}
