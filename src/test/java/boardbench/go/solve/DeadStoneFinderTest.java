package boardbench.go.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadStoneFinderTest {
    /** The rows are those of a corner, whose right side Black encloses. The letters b and w are the dead stones. */
    @ParameterizedTest
    @CsvSource({
        "a straight four lives,     ....OX./OOOOOX./XXXXXX./.......",
        "a bent four lives,         O...OX./OOO.OX./XXOOOX./.XXXXX./.......",
        "a square four dies,        ..wX.../..wX.../wwwX.../XXXX.../.......",
        "a filled three dies,       .X.wX../wwwwX../XXXXX../.......",
        "a false eye is no eye,     .w.wX../wwwXX../XXXX.../.......",
        "a bent four in the corner dies, XX.wX../XwwwX../.wXXX../wwX..../XXX....",
        "a seki stays,              .XXX.OX../OOOOOOX../XXXXXXX../.........",
        "an invader of an eye dies, .b.O.OX../OOOOOOX../XXXXXXX../........."
    })
    void knownShapesAreJudgedAsTheBooksDo(String name, String diagram) {
        List<String> rows = List.of(diagram.split("/", -1));
        Position position = new Position(new Size(rows.size(), rows.get(0).length()));
        Set<Cell> dead = new HashSet<>();
        for (Cell point : position.points()) {
            char mark = rows.get(point.row()).charAt(point.column());
            if (mark != '.') {
                position.play(new Move(mark == 'X' || mark == 'b' ? StoneColour.BLACK : StoneColour.WHITE, point));
            }
            if (Character.isLowerCase(mark)) {
                dead.add(point);
            }
        }
        assertThat(DeadStoneFinder.find(position)).as(name).isEqualTo(dead);
    }
}
