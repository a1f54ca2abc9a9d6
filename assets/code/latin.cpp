// Finds the letter that is missing from a Latin square.
// Input: the rows of each square, with ? for the blank; a count may come first. Output: one letter for each square.
#include <cctype>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

// @begin
char missingLetter(vector<string> rows,  // @enter
                   int n) {  // @enter
    int r = 0;  // @start
    while (rows[r].find('?')  // @search
           == string::npos)  // @search
        r++;  // @next
    set<char> seen;  // @empty
    for (int c = 0; c < n; c++)  // @column
        seen.insert(rows[r][c]);  // @see
    for (char letter = 'A'; ; letter++)  // @letter
        if (!seen.count(letter))  // @test
            return letter;  // @return
}
// @end

int main() {
    string first;
    while (cin >> first) {
        if (isdigit(first[0])) continue;
        int n = first.size();
        vector<string> rows(n, first);
        for (int r = 1; r < n; r++) cin >> rows[r];
        cout << missingLetter(rows, n) << '\n';
    }
}
