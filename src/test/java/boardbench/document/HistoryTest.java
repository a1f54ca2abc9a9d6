package boardbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.board.Cell;
import boardbench.latin.Latin;
import boardbench.latin.Square;
import boardbench.match3.Match3;
import boardbench.match3.Tiles;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final Match3 match3 = new Match3();
    private final Document<Tiles> start = new Document<>(match3, match3.plain(), List.of(Tiles.empty(1000, 1000)), 0);

    private int undoDepthAfter(int edits, UnaryOperator<Tiles> edit) {
        History<Tiles> history = new History<>(10 << 20);
        Document<Tiles> now = start;
        for (int i = 0; i < edits; i++) {
            Document<Tiles> next = now.with(edit.apply(now.board()));
            history.add(new History.Moment<>(now, 0, "", 0), next);
            now = next;
        }
        int depth = 0;
        for (; history.canUndo(); depth++) {
            now = history.undo(new History.Moment<>(now, 0, "", 0)).document();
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
        assertThat(undoDepthAfter(6, tiles -> tiles.filled(9, random))).isEqualTo(2);
    }

    @Test
    void choosingABoardIsNoEdit() {
        Document<Square> batch = new Example<>(new Latin(), "batch").document();
        assertThat(batch.selecting(2).isSameWork(batch)).isTrue();
        assertThat(batch.with(batch.board().with(new Cell(0, 0), 2)).isSameWork(batch))
                .isFalse();
    }
}
