package boardbench.puzzle.grading;

import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.util.Optional;

/** Splits a program's answer into values, ignoring the amount and kind of white space between them. */
public final class AnswerTokens {
    private final String text;
    private final String separators;
    private int position;

    /** Values are separated by white space or by any character in {@code separators}. */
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

    /** Returns the next value, or an empty string at the end of the answer. */
    public String next() {
        int start = hasNext() ? position : text.length();
        while (position < text.length() && !isSeparator(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    /** Returns the text from the next value to the end of its line, or an empty string at the end of the answer. */
    public String nextLine() {
        int start = hasNext() ? position : text.length();
        int end = text.indexOf('\n', start);
        position = end < 0 ? text.length() : end;
        return text.substring(start, position).strip();
    }

    private boolean isSeparator(char c) {
        return isSpace(c) || separators.indexOf(c) >= 0;
    }

    /** An error message if the answer has unread values, and otherwise empty. */
    public Optional<Message> extraTextError() {
        return hasNext()
                ? Optional.of(Message.of("puzzle.answer.surplus", TokenizedLine.quote(nextLine())))
                : Optional.empty();
    }

    /** The error message for a wrong value. An empty {@code found} means that the answer ended too early. */
    public static Message mismatch(Message place, Object expected, String found) {
        return Message.of(
                found.isEmpty() ? "puzzle.answer.short" : "puzzle.answer.value",
                place,
                expected,
                TokenizedLine.quote(found));
    }
}
