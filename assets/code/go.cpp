// Numbers the moves of a Go game on one diagram, and lists the points that were played again.
// Input: games of a count n and n lines "x y", where 1 1 is the bottom left. A count of 0 ends the input.
#include <iostream>
#include <map>
#include <vector>
using namespace std;

const int SIZE = 19;
using Moves = vector<pair<int, int>>;
using Board = vector<vector<int>>;

// @begin
map<int, vector<int>> numberMoves(  // @enter
    const Moves& moves, Board& board) {  // @enter
  map<int, vector<int>> repeats;  // @empty
  for (size_t number = 1;  // @move
       number <= moves.size(); number++) {  // @move
    int x = moves[number - 1].first;  // @point
    int y = moves[number - 1].second;  // @point
    int first = board[y][x];  // @read
    if (first == 0)  // @test
      board[y][x] = number;  // @place
    else
      repeats[first].push_back(number);  // @repeat
  }
  return repeats;  // @return
}
// @end

int main() {
  int n;
  while (cin >> n && n > 0) {
    Moves moves(n);
    for (auto& move : moves) cin >> move.first >> move.second;
    Board board(SIZE + 1, vector<int>(SIZE + 1));
    auto repeats = numberMoves(moves, board);
    for (int y = SIZE; y >= 1; y--)
      for (int x = 1; x <= SIZE; x++) cout << board[y][x] << (x < SIZE ? ' ' : '\n');
    for (auto& repeat : repeats) {
      cout << repeat.first;
      for (int number : repeat.second) cout << " = " << number;
      cout << '\n';
    }
  }
}
