package boardbench.go.view.book;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.go.TestGames;
import boardbench.go.model.SgfPoints;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.option.IntRange;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LocalCropperTest {
    @Property(seed = "14", tries = 100)
    void aCropHasItsMoveAnEdgeAndOtherStonesAndCutsNoGroup(@ForAll Random random) throws BadInputException {
        StringBuilder sgf = new StringBuilder("(;");
        for (int move = random.nextInt(90); move >= 0; move--) {
            sgf.append(move % 2 == 0 ? ";B[" : ";W[")
                    .append(SgfPoints.format(new Cell(random.nextInt(19), random.nextInt(19))))
                    .append(']');
        }
        Replay replay = new Replay(TestGames.game(sgf + ")").mainLine());
        int last = replay.line().length();
        Position before = replay.positionAfter(last - 1);

        CellRange area = LocalCropper.aroundSteps(replay, new IntRange(last, last));

        Set<Cell> shown = new HashSet<>();
        area.forEach((row, column) -> shown.add(new Cell(row, column)));
        List<Cell> stones = before.points().stream()
                .filter(point -> before.at(point) != null)
                .toList();
        List<Cell> shownStones = stones.stream().filter(shown::contains).toList();
        assertThat(shown).contains(replay.line().move(last).point());
        assertThat(shown).anyMatch(point -> point.row() % 18 == 0 || point.column() % 18 == 0);
        assertThat(shownStones).hasSizeGreaterThanOrEqualTo(Math.min(2, stones.size()));
        for (Cell stone : shownStones) {
            assertThat(stones)
                    .noneMatch(other -> !shown.contains(other)
                            && before.at(other) == before.at(stone)
                            && Math.abs(other.row() - stone.row()) <= 1
                            && Math.abs(other.column() - stone.column()) <= 1);
        }
    }

    @Test
    void aCornerSequenceShowsOnlyItsCorner() throws BadInputException {
        Replay replay = new Replay(
                TestGames.game("(;;B[pp];W[dd];B[cc];W[dc];B[cd];W[ce])").mainLine());

        assertThat(LocalCropper.aroundSteps(replay, new IntRange(6, 6))).isEqualTo(new CellRange(0, 0, 7, 7));
    }
}
