package boardbench.tromino.view;

import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.code.SampleProgram;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The recursive tiling as a sample program. It visits the quadrants in the order that the format asks for. */
public final class RecursionAlgorithm implements Algorithm<TrominoBoard> {
    static SampleProgram program(List<Quadrant> order) {
        String indexes = order.stream()
                .map(quadrant -> Integer.toString(quadrant.index()))
                .collect(Collectors.joining(", "));
        return new SampleProgram("tromino", Map.of("order", indexes));
    }

    @Override
    public SampleProgram program(JudgeFormat<TrominoBoard> format) {
        return program(TrominoFormat.from(format).order());
    }

    @Override
    public Message title() {
        return Message.of("code.tromino.title");
    }

    @Override
    public Optional<Message> unsupportedReason(TrominoBoard board) {
        return board.isClassic() && board.rows() <= LineByLineOrder.MAX_SIDE
                ? Optional.empty()
                : Optional.of(Message.of("code.tromino.limit", LineByLineOrder.MAX_SIDE));
    }

    /** The rulers count from 0 in every format, as the program's indexes do. */
    @Override
    public RecursionTrace trace(TrominoBoard board, JudgeFormat<TrominoBoard> format, OptionValues view) {
        LazyTiling tiling = new LazyTiling(board, TrominoFormat.from(format).order());
        return new RecursionTrace(
                tiling, new LineByLineOrder(tiling), TilingViewOptions.of(view, AxisLabels.countingFrom(0)));
    }
}
