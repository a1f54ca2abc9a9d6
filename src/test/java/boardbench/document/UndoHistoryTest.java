package boardbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import boardbench.option.OptionValues;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class UndoHistoryTest {
    private final Match3Puzzle match3 = new Match3Puzzle();
    private final Document<Match3Board> start =
            new Document<>(match3, match3.plainFormat(), List.of(Match3Board.empty(1000, 1000)), 0);

    private int undoDepthAfter(int edits, UnaryOperator<Match3Board> edit) {
        UndoHistory<Match3Board> history = new UndoHistory<>(10 << 20);
        Document<Match3Board> now = start;
        for (int i = 0; i < edits; i++) {
            Document<Match3Board> next = now.withBoard(edit.apply(now.board()));
            history.add(new UndoHistory.Snapshot<>(now, OptionValues.DEFAULTS, 0), next);
            now = next;
        }
        int depth = 0;
        for (; history.canUndo(); depth++) {
            now = history.undo(new UndoHistory.Snapshot<>(now, OptionValues.DEFAULTS, 0))
                    .document();
        }
        return depth;
    }

    @Test
    void smallEditsOfALargeBoardAreAllKept() {
        assertThat(undoDepthAfter(500, tiles -> tiles.with(new Cell(7, 7), tiles.at(7, 7) + 1)))
                .isEqualTo(500);
    }

    @Test
    void wholeBoardsAreDroppedAtTheCap() {
        Random random = new Random(1);
        assertThat(undoDepthAfter(6, tiles -> tiles.filledRandomly(9, random))).isEqualTo(2);
    }

    @Test
    void choosingABoardIsNoEdit() {
        Document<LatinSquare> batch = new Example<>(new LatinPuzzle(), "batch").document();
        assertThat(batch.withSelected(2).hasSameContent(batch)).isTrue();
        assertThat(batch.withBoard(batch.board().with(new Cell(0, 0), 2)).hasSameContent(batch))
                .isFalse();
    }
}
