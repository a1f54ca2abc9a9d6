package boardbench.tromino.view;

import boardbench.i18n.Message;
import boardbench.puzzle.code.ComplexityAnalysis;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Counts the calls and pieces of each level of the recursion, and explains the running time and the proof. */
public final class RecursionAnalysis {
    private RecursionAnalysis() {}

    /** The analysis for a side of 2^{@code k}. */
    public static ComplexityAnalysis of(int k) {
        long cells = 1L << (2 * k);
        int pieces = RecursiveCall.pieceCount(k);
        // The calls for single cells form one more level than the calls that place a piece.
        long allCalls = pieces + cells;
        List<List<Message>> table = new ArrayList<>();
        table.add(Stream.of(
                        "tromino.analysis.depth",
                        "tromino.analysis.side",
                        "tromino.ui.calls",
                        "tromino.analysis.pieces")
                .map(key -> Message.of(key))
                .toList());
        for (int depth = 0; depth <= k; depth++) {
            long calls = 1L << (2 * depth);
            table.add(List.of(number(depth), number(1 << (k - depth)), number(calls), number(depth < k ? calls : 0)));
        }
        table.add(
                List.of(Message.of("tromino.analysis.total"), Message.verbatim(""), number(allCalls), number(pieces)));
        return new ComplexityAnalysis(
                table,
                List.of(
                        new ComplexityAnalysis.Section(
                                Message.of("tromino.analysis.time"),
                                Optional.of(Message.verbatim("T(n) = 4T(n/2) + O(1)")),
                                Message.of("tromino.analysis.time.text", 1 << k, allCalls)),
                        new ComplexityAnalysis.Section(
                                Message.of("tromino.analysis.pieces"),
                                Optional.of(Message.of("tromino.analysis.pieces.formula", superscript(k), pieces)),
                                Message.of("tromino.analysis.pieces.text", k, cells)),
                        new ComplexityAnalysis.Section(
                                Message.of("tromino.analysis.proof"),
                                Optional.empty(),
                                Message.of("tromino.analysis.proof.text"))));
    }

    private static Message number(long value) {
        return Message.verbatim(String.format(Locale.ROOT, "%,d", value));
    }

    private static String superscript(int value) {
        return (value < 10 ? "" : superscript(value / 10)) + "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(value % 10);
    }
}
