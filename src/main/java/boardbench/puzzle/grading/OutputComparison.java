package boardbench.puzzle.grading;

import boardbench.i18n.Message;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compares a program's answer with the expected output, which is streamed and never held in memory. The values count as
 * the same if the texts differ only in white space. Numbers may run together, as they do in narrow fixed-width columns,
 * but a number must not be split in two.
 */
public final class OutputComparison {
    private final String answer;
    private int position;
    private int line = 1;
    private char previous = '\n';
    private final StringBuilder expectedGap = new StringBuilder();
    private boolean sameValues = true;
    private @Nullable Message spacingDifference;

    private OutputComparison(String answer) {
        this.answer = answer;
    }

    /** Compares an answer, which must have {@code \n} line ends, with the expected output, which must be ASCII. */
    public static OutputComparison of(FieldWriter.Content expected, String answer) {
        OutputComparison comparison = new OutputComparison(answer);
        try {
            FieldWriter.write(comparison.new ComparingStream(), FieldWriter.Separator.SPACE, expected);
            comparison.finish();
        } catch (IOException differs) {
            comparison.sameValues = false;
        }
        return comparison;
    }

    public boolean hasSameValues() {
        return sameValues;
    }

    /** The first difference in white space, apart from a final line break. */
    public Optional<Message> spacingDifference() {
        return Optional.ofNullable(spacingDifference);
    }

    private void compareNext(char c) throws IOException {
        if (c <= ' ') {
            expectedGap.append(c);
            return;
        }
        int start = skipSpace();
        boolean splitsNumber =
                position > start && expectedGap.isEmpty() && Character.isDigit(previous) && Character.isDigit(c);
        if (position == answer.length() || answer.charAt(position) != c || splitsNumber) {
            throw new IOException("the values differ");
        }
        compareGaps(start);
        previous = answer.charAt(position++);
    }

    private void finish() {
        int start = skipSpace();
        sameValues = position == answer.length();
        if (position > start) {
            compareGaps(start);
        }
    }

    private int skipSpace() {
        int start = position;
        while (position < answer.length() && AnswerTokens.isSpace(answer.charAt(position))) {
            position++;
        }
        return start;
    }

    private void compareGaps(int start) {
        boolean equal = position - start == expectedGap.length();
        int breaks = 0;
        for (int i = start; i < position; i++) {
            equal = equal && answer.charAt(i) == expectedGap.charAt(i - start);
            breaks += answer.charAt(i) == '\n' ? 1 : 0;
        }
        if (!equal && spacingDifference == null) {
            spacingDifference = describeGap(start, breaks);
        }
        line += breaks;
        expectedGap.setLength(0);
    }

    /** Describes how the white space from {@code start}, with {@code breaks} line breaks, differs from the expected. */
    private Message describeGap(int start, int breaks) {
        long expectedBreaks = expectedGap.chars().filter(c -> c == '\n').count();
        if (position == start) {
            return Message.of("puzzle.spacing.joined", line);
        }
        if (breaks < expectedBreaks) {
            return Message.of("puzzle.spacing.fewerLines", line);
        }
        if (breaks > expectedBreaks) {
            return Message.of("puzzle.spacing.moreLines", line);
        }
        if (breaks == 0) {
            return Message.of("puzzle.spacing.spaces", line);
        }
        if (answer.charAt(start) == '\n') {
            return Message.of("puzzle.spacing.indent", line + breaks);
        }
        return Message.of("puzzle.spacing.trailing", line);
    }

    /** Compares each byte that is written with the answer, and throws at the first difference in the values. */
    private final class ComparingStream extends OutputStream {
        @Override
        public void write(int b) throws IOException {
            compareNext((char) b);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int i = offset; i < offset + length; i++) {
                compareNext((char) bytes[i]);
            }
        }
    }
}
