package boardbench.text;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * Recognises the headings and markup that people paste along with a board. An ambiguous line counts as data, so that it
 * causes an error instead of being skipped.
 */
public enum HeadingDetector implements Predicate<TokenizedLine> {
    /**
     * Treats a line as a heading if it does not start with a number, contains a word, and is not mostly numbers.
     * "Sample input 1" and "Level 3" are headings, while {@code x 2 3}, {@code 1 oops 3} and {@code #REF! 2 3} are
     * damaged rows.
     */
    PROSE;

    private static final List<String> OUTPUT_WORDS = List.of("output", "输出", "輸出", "出力", "출력");
    private static final int MAX_HEADING_FIELDS = 5;

    @Override
    public boolean test(TokenizedLine line) {
        if (line.size() == 0 || line.isNumber(0) || isSpreadsheetError(line.text(0))) {
            return false;
        }
        int numbers = 0;
        boolean hasWord = false;
        for (int field = 0; field < line.size(); field++) {
            numbers += line.isNumber(field) ? 1 : 0;
            hasWord = hasWord || isWord(line, field);
        }
        return hasWord && (numbers <= 1 || 2 * numbers < line.size() || endsWithColon(line));
    }

    /** Whether the line is a Markdown code fence or a divider such as {@code -----}. */
    static boolean isFenceOrDivider(TokenizedLine line) {
        if (line.size() == 0 || line.length(0) < 3 || "`~-=:".indexOf(line.charAt(0, 0)) < 0) {
            return false;
        }
        return line.toString().matches("(```|~~~)\\w*|[-=: ]+");
    }

    /** Whether the line is a heading such as "Sample Output", which follows the sample input on a judge's page. */
    public static boolean isOutputHeading(TokenizedLine line) {
        if (line.size() == 0 || line.size() > MAX_HEADING_FIELDS || line.isNumber(0)) {
            return false;
        }
        return mentionsOutput(line.toString());
    }

    /** Whether the text contains the word "output", in English, Chinese, Japanese or Korean. */
    public static boolean mentionsOutput(String text) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        for (String word : OUTPUT_WORDS) {
            if (lowerCase.contains(word)) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsWithColon(TokenizedLine line) {
        int last = line.size() - 1;
        return line.charAt(last, line.length(last) - 1) == ':';
    }

    public static boolean isSpreadsheetError(String text) {
        return text.equals("NaN") || (text.startsWith("#") && text.matches("#(N/A|[A-Z/0]+[!?])"));
    }

    private static boolean isWord(TokenizedLine line, int field) {
        int letters = 0;
        for (int i = 0; i < line.length(field); i++) {
            char c = line.charAt(field, i);
            if (Character.isIdeographic(c)) {
                // One Chinese character can be a whole word.
                letters += 2;
            } else if (Character.isLetter(c)) {
                letters++;
            }
        }
        return letters >= 2;
    }
}
