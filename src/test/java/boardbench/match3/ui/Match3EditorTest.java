package boardbench.match3.ui;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.match3.Match3Puzzle;
import boardbench.match3.RescanOracle;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import boardbench.match3.view.Match3Trace;
import boardbench.ui.session.Mode;
import boardbench.ui.tab.EditorFixture;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class Match3EditorTest extends EditorFixture<Match3Board, Match3Trace> {
    Match3EditorTest() {
        super(new Match3Puzzle());
    }

    private Match3Board displayed() {
        return onUi(() -> session().displayedDocument().board());
    }

    /** Opens a level with one goal for colour 1. */
    private Match3Board openLevel(String rows, int moves, int count) {
        Match3Board level = board(rows).withRules(new LevelRules(List.of(), moves, List.of(new Goal(1, count))));
        load(onUi(() -> session().document().withBoard(level)));
        return level;
    }

    @Test
    void aDragPaintsARunAndIsUndoneAsOne() {
        load("2 4/0 0 0 0/0 0 0 0");
        expectAnswer("0 0 0 0/0 0 0 0");
        press(".colour-7");
        drag(0, 0, 0, 3);
        expectHeadline("4 tiles are cleared");
        rightClick(0, 1);
        expectAnswer("7 0 7 7/0 0 0 0");
        undo();
        undo();
        expect(() -> session().board(), Match3Board.empty(2, 4));
    }

    @Test
    void aLevelIsWonOnACopyAndAnInvalidSwapSaysWhy() {
        Match3Board level = openLevel("2 3 4/1 1 5/6 2 1/7 8 9", 2, 3);
        run("match3.ui.play");
        expectHeadline("2 moves left");
        click(0, 0);
        click(0, 1);
        expectNotice("three equal tiles");
        drag(1, 0, 1, 1);
        expectNotice("same colour");
        run("match3.play.hint");
        expectNotice("row 2, column 3 with row 3, column 3");
        drag(2, 2, 1, 2);
        expectHeadline("Level won");
        expectText(".cleared-count", "3 / 3");

        undo();
        expectHeadline("2 moves left");
        expectText(".cleared-count", "0 / 3");
        assertThat(displayed().grid()).isEqualTo(level.grid());
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
        assertThat(onUi(() -> find(ToggleButton.class, ".once").isSelected())).isTrue();
    }

    @Test
    void aLostLevelCanBeRestarted() {
        Match3Board level = openLevel("2 3 4/1 1 5/6 2 1/7 8 9", 1, 99);
        run("match3.ui.play");
        drag(2, 2, 1, 2);
        expectHeadline("Level lost");
        run("match3.play.restart");
        expectHeadline("1 move left");
        assertThat(displayed().grid()).isEqualTo(level.grid());
    }

    @Test
    void aDeadBoardIsShuffledInPlayWithoutCostingAMove() {
        openLevel("1 2 3/2 3 1/3 1 2", 5, 9);
        run("match3.ui.play");
        expectNotice("shuffled");
        expectHeadline("5 moves left");
        assertThat(RescanOracle.swaps(displayed())).isNotEmpty();
    }

    @Test
    void oneRuleIsSelectedAndOnlyMatchesOnTheBoardAreListed() {
        load("1 1 1/2 3 4");
        waitFor(() -> find(ListView.class, ".matches .rows").getItems().size() == 1);
        act(session().player()::last);
        waitFor(() -> find(ListView.class, ".matches .rows").getItems().isEmpty());
        run("match3.option.refill");
        expect(
                () -> Stream.of(".once", ".cascade", ".refill")
                        .filter(rule -> find(ToggleButton.class, rule).isSelected())
                        .toList(),
                List.of(".refill"));
    }

    @Test
    void paintingAfterSwapsContinuesOnTheDesign() {
        load("2 3 4/1 1 5/6 2 1/7 8 9");
        run("match3.ui.play");
        drag(2, 2, 1, 2);
        expectDetail("1 move made");
        run("match3.ui.edit");
        click(0, 0);
        expect(() -> session().board(), board("1 3 4/1 1 5/6 2 1/7 8 9"));
    }

    @Test
    void aCascadeIsSteppedBothWaysAndKept() {
        load("2 5 6/1 7 8/1 9 4/1 2 2");
        run("match3.option.cascade");
        expectAnswer("0 0 0/0 5 6/0 7 8/0 9 4");
        act(session().player()::last);
        act(session().player()::back);
        act(session().player()::back);
        expectCaption("Round 2");
        run("match3.ui.keep");
        expect(() -> session().board(), board("0 5 6/0 7 8/0 9 4/2 2 2"));
    }

    @Test
    void aDeadBoardOffersAShuffleThatHasAMove() {
        load("1 2 3/2 3 1/3 1 2");
        waitFor(() -> find(Node.class, ".do-shuffle").isVisible());
        run("match3.ui.shuffle");
        waitFor(() -> !RescanOracle.swaps(session().board()).isEmpty());
    }

    @Test
    void fillFloodsAnArea() {
        load("1 1 2/3 1 2/1 3 3");
        run("match3.ui.tool.fill");
        press(".colour--1");
        click(0, 0);
        expectAnswer("# # 2/3 # 2/1 3 3");
    }

    @Test
    void lineByLineTakesOverThePlayerAndLeavesThePuzzlesStepAlone() {
        load("1 3/5 5 5");
        waitFor(() -> session().player().picture().rows() == 1);
        int step = onUi(() -> session().step());
        showMode(Mode.CODE);
        press(".line-by-line");
        forward(10);
        expectLine("mark[i][j] = True");
        expectText(".call-stack .label", "scan(di=0, dj=1)");
        press(".method-1");
        expectLine("a[i][j] = -x");
        run("code.out");
        expectLine("scan(1, 0)");
        assertThat(onUi(() -> session().step())).isEqualTo(step);
        press(".line-by-line");
        expect(() -> session().player().step(), step);
        expectLine("");
    }
}
