package boardbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.RescanOracle;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Match3Board;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class Match3TabTest extends WindowDriver {
    private void load(String rows) {
        paste(Cases.lines(rows));
        waitFor(() -> session().board().equals(Cases.board(new Match3Puzzle(), rows)));
        push(KeyCode.ESCAPE);
    }

    @Test
    void aSwapPlaysItsCascadeAndOneWithoutAMatchSlidesBack() {
        load("2 3 4/1 1 5/6 2 1/7 8 9");
        use(".tool-swap");
        clickCell(0, 0);
        clickCell(0, 1);
        drag(at(2, 2)).dropTo(at(1, 2));
        expectAnswer("0 0 0/2 3 4/6 2 5/7 8 9");
        expectText(".step-caption", "now still");
        shortcut(KeyCode.Z);
        expectAnswer("2 3 4/1 1 5/6 2 1/7 8 9");
        assertThat(onUi(() -> session().document().format().optionValues().isOn(Match3Format.CASCADE)))
                .isFalse();
    }

    @Test
    void paintingAfterSwapsContinuesOnTheDesign() throws BadInputException {
        load("2 3 4/1 1 5/6 2 1/7 8 9");
        use(".tool-swap");
        drag(at(2, 2)).dropTo(at(1, 2));
        expectText(".step-caption", "now still");
        use(".tool-paint");
        clickCell(0, 0);
        expect(() -> session().board(), Cases.board(new Match3Puzzle(), "1 3 4/1 1 5/6 2 1/7 8 9"));
    }

    @Test
    void aCascadeIsSteppedBothWaysAndKept() {
        load("2 5 6/1 7 8/1 9 4/1 2 2");
        use(".cascade");
        expectAnswer("0 0 0/0 5 6/0 7 8/0 9 4");
        type(KeyCode.END, KeyCode.PAGE_UP, KeyCode.PAGE_UP);
        expectText(".step-caption", "Round 2");
        use(".do-keep");
        expect(() -> session().board(), onUi(() -> Cases.board(new Match3Puzzle(), "0 5 6/0 7 8/0 9 4/2 2 2")));
    }

    @Test
    void aDeadBoardOffersAShuffleThatHasAMove() {
        load("1 2 3/2 3 1/3 1 2");
        waitFor(() -> find(Node.class, ".do-shuffle").isVisible());
        use(".do-shuffle");
        waitFor(() -> !RescanOracle.swaps((Match3Board) session().board()).isEmpty());
    }

    @Test
    void fillFloodsAnArea() {
        load("1 1 2/3 1 2/1 3 3");
        use(".tool-fill");
        use(".colour--1");
        clickCell(0, 0);
        expectAnswer("# # 2/3 # 2/1 3 3");
    }
}
