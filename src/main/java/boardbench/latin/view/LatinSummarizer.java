package boardbench.latin.view;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.puzzle.BoardSummarizer;
import java.util.List;

/** Summarizes a Latin square by its order and its difficulty. */
public final class LatinSummarizer implements BoardSummarizer<LatinSquare> {

    @Override
    public String nounId() {
        return "square";
    }

    @Override
    public List<Column<LatinSquare>> columns() {
        return List.of(
                Column.of(
                        "boards.column.order",
                        square -> new Fact(Message.of("boards.fact.order", square.order()), square.order())),
                new Column<>("boards.column.difficulty", Column.Kind.SLOW, LatinSummarizer::difficulty));
    }

    /** A square that is no proper puzzle ranks after the hardest one. */
    private static Fact difficulty(LatinSquare square, TaskMonitor monitor) {
        DeductionResult result = DeductionResult.of(square, monitor);
        int last = Difficulty.values().length;
        return switch (result.status()) {
            case UNIQUE -> {
                Difficulty level = result.difficulty().orElseThrow().refinedFor(square);
                yield square.blanks().isEmpty()
                        ? new Fact(Message.of("boards.fact.complete"), -1)
                        : new Fact(level.title(), List.of(Difficulty.values()).indexOf(level));
            }
            case SEVERAL -> new Fact(Message.of("boards.fact.several"), last);
            case NONE -> new Fact(Message.of("boards.fact.none"), last);
            case UNDECIDED -> new Fact(Message.of("boards.fact.unrated"), last);
        };
    }

    @Override
    public boolean isEmpty(LatinSquare board) {

        return board.blanks().size() == board.order() * board.order()
                && !board.playState().hasWork();
    }
}
