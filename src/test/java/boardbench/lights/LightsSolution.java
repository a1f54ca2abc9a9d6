package boardbench.lights;

import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The number of lights that are on in each row. */
record LightsSolution(Grid board, List<Integer> counts) implements Solution<LightsTrace> {
    static LightsSolution of(Grid board) {
        return new LightsSolution(
                board,
                Stream.of(board.toArray()).map(row -> IntStream.of(row).sum()).toList());
    }

    @Override
    public Verdict verdict() {
        int total = counts.stream().mapToInt(Integer::intValue).sum();
        return Verdict.solved(Message.of("lights.verdict", total), Message.of("lights.verdict.detail"));
    }

    @Override
    public void write(FieldWriter out) throws IOException {
        for (int count : counts) {
            out.field(count).endLine();
        }
    }

    @Override
    public LightsTrace trace(OptionValues view) {
        return new LightsTrace(board, counts);
    }
}
