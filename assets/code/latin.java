// Finds the letter that is missing from a Latin square.
// Input: the rows of each square, with ? for the blank; a count may come first. Output: one letter for each square.
import java.util.*;

public class Main {
    // @begin
    static char missingLetter(String[] rows,  // @enter
                              int n) {  // @enter
        int r = 0;  // @start
        while (!rows[r].contains("?"))  // @search
            r++;  // @next
        Set<Character> seen = new HashSet<>();  // @empty
        for (int c = 0; c < n; c++)  // @column
            seen.add(rows[r].charAt(c));  // @see
        for (char letter = 'A'; ; letter++)  // @letter
            if (!seen.contains(letter))  // @test
                return letter;  // @return
    }
    // @end

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        if (in.hasNextInt()) in.nextInt();
        while (in.hasNext()) {
            String first = in.next();
            int n = first.length();
            String[] rows = new String[n];
            rows[0] = first;
            for (int r = 1; r < n; r++) rows[r] = in.next();
            System.out.println(missingLetter(rows, n));
        }
    }
}
