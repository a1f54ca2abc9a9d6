// Clears every run of three or more equal tiles, which are marked by negating them in place.
// Input: rows columns, and the colours; 0 is an empty cell. Output: the board afterwards.
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n, m;
vector<vector<int>> a;

// @begin
void scan(int di, int dj) {  // @scan
  for (int i = 0; i + 2*di < n; i++)  // @row
    for (int j = 0; j + 2*dj < m; j++) {  // @column
      int x = abs(a[i][j]);  // @read-x
      int y = abs(a[i+di][j+dj]);  // @read-y
      int z = abs(a[i+2*di][j+2*dj]);  // @read-z
      if (x != 0 && x == y && y == z) {  // @test
        a[i][j] = -x;  // @mark-x
        a[i+di][j+dj] = -x;  // @mark-y
        a[i+2*di][j+2*dj] = -x;  // @mark-z
      }
    }
}

void eliminate() {  // @enter
  scan(0, 1);  // @across
  scan(1, 0);  // @down
  for (int i = 0; i < n; i++)  // @clear-row
    for (int j = 0; j < m; j++)  // @clear-column
      if (a[i][j] < 0)  // @check
        a[i][j] = 0;  // @clear
}
// @end

int main() {
  cin >> n >> m;
  a.assign(n, vector<int>(m));
  for (auto& row : a)
    for (int& tile : row) cin >> tile;
  eliminate();
  for (auto& row : a)
    for (int j = 0; j < m; j++) cout << row[j] << (j + 1 < m ? ' ' : '\n');
}
