# Finds the letter that is missing from a Latin square.
# Input: the rows of each square, with ? for the blank; a count may come first. Output: one letter for each square.
import sys
from string import ascii_uppercase as ALPHABET


# @begin
def missing_letter(rows, n):  # @enter
    r = 0  # @start
    while "?" not in rows[r]:  # @search
        r += 1  # @next
    seen = set()  # @empty
    for c in range(n):  # @column
        seen.add(rows[r][c])  # @see
    for letter in ALPHABET[:n]:  # @letter
        if letter not in seen:  # @test
            return letter  # @return
# @end


words = (word for word in sys.stdin.read().split() if not word.isdigit())
for first in words:
    square = [first] + [next(words) for _ in first[1:]]
    print(missing_letter(square, len(first)))
