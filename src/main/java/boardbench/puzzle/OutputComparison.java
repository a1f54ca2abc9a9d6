package boardbench.puzzle;

import boardbench.i18n.Message;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How an answer compares with a model, which is never held whole. The values are the same if the two differ only in white
 * space, even where numbers have run together, unless a number has been split in two.
 */
public final class OutputComparison {
    private final String answer;
    private int at;
    private int line = 1;
    private char previous = '\n';
    private final StringBuilder gap = new StringBuilder();
    private boolean same = true;
    private @Nullable Message spacing;

    private OutputComparison(String answer) {
        this.answer = answer;
    }

    /** Compares an answer that has {@code \n} line ends with a model in ASCII. */
    public static OutputComparison of(FieldWriter.Content model, String answer) {
        OutputComparison likeness = new OutputComparison(answer);
        try {
            FieldWriter.write(likeness.new Comparing(), FieldWriter.Separator.SPACE, model);
            likeness.end();
        } catch (IOException differs) {
            likeness.same = false;
        }
        return likeness;
    }

    public boolean hasSameValues() {
        return same;
    }

    /** The first difference in white space, apart from a final line break. */
    public Optional<Message> spacing() {
        return Optional.ofNullable(spacing);
    }

    private void take(char c) throws IOException {
        if (c <= ' ') {
            gap.append(c);
            return;
        }
        int start = skipSpace();
        boolean splits = at > start && gap.isEmpty() && Character.isDigit(previous) && Character.isDigit(c);
        if (at == answer.length() || answer.charAt(at) != c || splits) {
            throw new IOException("the values differ");
        }
        compareGaps(start);
        previous = answer.charAt(at++);
    }

    private void end() {
        int start = skipSpace();
        same = at == answer.length();
        if (at > start) {
            compareGaps(start);
        }
    }

    private int skipSpace() {
        int start = at;
        while (at < answer.length() && AnswerTokens.isSpace(answer.charAt(at))) {
            at++;
        }
        return start;
    }

    private void compareGaps(int start) {
        boolean equal = at - start == gap.length();
        int breaks = 0;
        for (int i = start; i < at; i++) {
            equal = equal && answer.charAt(i) == gap.charAt(i - start);
            breaks += answer.charAt(i) == '\n' ? 1 : 0;
        }
        if (!equal && spacing == null) {
            long wanted = gap.chars().filter(c -> c == '\n').count();
            String kind = at == start
                    ? "joined"
                    : breaks < wanted
                            ? "fewerLines"
                            : breaks > wanted
                                    ? "moreLines"
                                    : breaks == 0 ? "spaces" : answer.charAt(start) == '\n' ? "indent" : "trailing";
            spacing = Message.of("puzzle.spacing." + kind, kind.equals("indent") ? line + breaks : line);
        }
        line += breaks;
        gap.setLength(0);
    }

    private final class Comparing extends OutputStream {
        @Override
        public void write(int b) throws IOException {
            take((char) b);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int i = offset; i < offset + length; i++) {
                take((char) bytes[i]);
            }
        }
    }
}
