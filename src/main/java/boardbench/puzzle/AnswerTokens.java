package boardbench.puzzle;

import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.util.Optional;

/** Hands out the values of an answer, whatever the white space between them. */
public final class AnswerTokens {
    private final String text;
    private final String separators;
    private int position;

    /** Values that white space and any of {@code separators} part. */
    public AnswerTokens(String text, String separators) {
        this.text = text;
        this.separators = separators;
    }

    public static boolean isSpace(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF'));
    }

    public boolean hasNext() {
        while (position < text.length() && isSeparator(text.charAt(position))) {
            position++;
        }
        return position < text.length();
    }

    /** Empty at the end. */
    public String next() {
        int start = hasNext() ? position : text.length();
        while (position < text.length() && !isSeparator(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    /** The rest of the next line that has a value; empty at the end. */
    public String nextLine() {
        int start = hasNext() ? position : text.length();
        int end = text.indexOf('\n', start);
        position = end < 0 ? text.length() : end;
        return text.substring(start, position).strip();
    }

    private boolean isSeparator(char c) {
        return isSpace(c) || separators.indexOf(c) >= 0;
    }

    /** The fault of an answer that goes on after its end, if it does. */
    public Optional<Message> surplus() {
        return hasNext()
                ? Optional.of(Message.of("puzzle.answer.surplus", TokenizedLine.quote(nextLine())))
                : Optional.empty();
    }

    /** The fault of a value, which is empty if the answer ended before it. */
    public static Message mismatch(Message place, Object expected, String found) {
        return Message.of(
                found.isEmpty() ? "puzzle.answer.short" : "puzzle.answer.value",
                place,
                expected,
                TokenizedLine.quote(found));
    }
}
