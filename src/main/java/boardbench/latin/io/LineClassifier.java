package boardbench.latin.io;

import boardbench.latin.model.Notation;
import boardbench.text.HeadingDetector;
import boardbench.text.TokenizedLine;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Guesses whether an input line is a title, a count, compact rows or one separated row. */
enum LineClassifier implements Predicate<TokenizedLine> {
    /** Matches a title. Rows also consist of letters, so at least half of a title's words must not look like rows. */
    TITLE;

    @Override
    public boolean test(TokenizedLine line) {
        int rowLikeFields = 0;
        for (int field = 0; field < line.size(); field++) {
            rowLikeFields += looksLikeRow(line, field) || RawCell.isMissingValue(line, field) ? 1 : 0;
        }
        return 2 * rowLikeFields <= line.size() && HeadingDetector.PROSE.test(line) && statedOrder(line) == 0;
    }

    /** Whether a field is one symbol, or a word made mostly of the symbols of a square as wide as the word. */
    static boolean looksLikeRow(TokenizedLine line, int field) {
        int length = line.length(field);
        int symbols = 0;
        for (int i = 0; i < length; i++) {
            char c = line.charAt(field, i);
            int letter = RawCell.letterNumber(c);
            boolean isDigit = c >= '0' && c <= '9';
            if (Notation.isBlankMark(c) || isDigit || (letter > 0 && letter <= length)) {
                symbols++;
            }
        }
        boolean capitalised = length > 1
                && Character.isUpperCase(line.charAt(field, 0))
                && Character.isLowerCase(line.charAt(field, 1));
        return symbols == length
                || (length == 1 && RawCell.letterNumber(line.charAt(field, 0)) > 0)
                || (2 * symbols > length && !capitalised);
    }

    /** Whether the fields from {@code from} on are compact rows, and not the cells of one row such as {@code 10 11 12}. */
    static boolean isCompact(TokenizedLine line, int from) {
        if (from >= line.size() || line.length(from) < 2) {
            return false;
        }
        if (from > 0 || line.size() == 1) {
            return true;
        }
        int words = 0;
        for (int field = 0; field < line.size(); field++) {
            boolean isSymbol = line.length(field) <= 1
                    || RawCell.isMissingValue(line, field)
                    || (line.value(field) >= 0 && line.value(field) <= line.size());
            words += isSymbol ? 0 : 1;
        }
        return 2 * words > line.size();
    }

    /** The order that a line such as {@code order 4} or {@code n = 4} states, or 0 for any other line. */
    static int statedOrder(TokenizedLine line) {
        if (line.size() == 0 || line.size() > 3 || "oOnNsS".indexOf(line.charAt(0, 0)) < 0) {
            return 0;
        }
        return statedOrder(line.texts());
    }

    static int statedOrder(List<String> fields) {
        String text = String.join(" ", fields).strip();
        return text.matches("(?i)(?:(?:order|size) ?[:= ]|n ?=) ?\\d{1,9}")
                ? Integer.parseInt(text.replaceAll("\\D", ""))
                : 0;
    }

    static boolean mayStartWithCount(TokenizedLine first) {
        return first.isNumber(0) && (first.size() == 1 || isCompact(first, 1));
    }

    /** Whether the first line looks more like a row than a count. This picks the error when both readings fail. */
    static boolean looksLikeFirstRow(TokenizedLine first, @Nullable TokenizedLine second) {
        if (first.size() > 1) {
            return first.length(0) == first.length(1) || first.isNumber(1);
        }
        return second != null
                && first.length(0) > 1
                && second.length(0) == first.length(0)
                && second.text(0).chars().noneMatch(Character::isLetter);
    }
}
