package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.RescanOracle;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Playtest;
import boardbench.match3.solve.Strategy;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.session.PlaybackSpeed;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class Match3TabTest extends WindowDriver {
    private void load(String rows) {
        paste(Cases.lines(rows));
        waitFor(() -> session().board().equals(Cases.board(new Match3Puzzle(), rows)));
        push(KeyCode.ESCAPE);
    }

    private Match3Board displayed() {
        return onUi(() -> (Match3Board) session().displayedDocument().board());
    }

    /** Opens a level with one goal for colour 1. */
    private Match3Board openLevel(String rows, int moves, int count) throws IOException, BadInputException {
        Match3Puzzle puzzle = new Match3Puzzle();
        Match3Board level =
                Cases.board(puzzle, rows).withRules(new LevelRules(List.of(), moves, List.of(new Goal(1, count))));
        open(Files.writeString(
                folder.resolve("level.board"),
                Cases.boardFile(new Document<>(puzzle, puzzle.plainFormat(), List.of(level), 0))));
        expect(() -> session().board(), level);
        return level;
    }

    @Test
    void aLevelIsWonOnACopyAndAnInvalidSwapSaysWhy() throws IOException, BadInputException {
        Match3Board level = openLevel("2 3 4/1 1 5/6 2 1/7 8 9", 2, 3);
        use(".tool-play");
        expectText(".headline", "2 moves left");
        clickCell(0, 0);
        clickCell(0, 1);
        expectNotice("three equal tiles");
        drag(at(1, 0)).dropTo(at(1, 1));
        expectNotice("same colour");
        use(".do-hint");
        expectNotice("row 2, column 3 with row 3, column 3");
        drag(at(2, 2)).dropTo(at(1, 2));
        expectText(".headline", "Level won");
        expectText(".cleared-count", "3 / 3");

        shortcut(KeyCode.Z);
        expectText(".headline", "2 moves left");
        expectText(".cleared-count", "0 / 3");
        assertThat(displayed().grid()).isEqualTo(level.grid());
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
        assertThat(onUi(() -> find(ToggleButton.class, ".once").isSelected())).isTrue();
    }

    @Test
    void aLostLevelCanBeRestarted() throws IOException, BadInputException {
        Match3Board level = openLevel("2 3 4/1 1 5/6 2 1/7 8 9", 1, 99);
        use(".tool-play");
        drag(at(2, 2)).dropTo(at(1, 2));
        expectText(".headline", "Level lost");
        use(".do-restart");
        expectText(".headline", "1 move left");
        assertThat(displayed().grid()).isEqualTo(level.grid());
    }

    @Test
    void aDeadBoardIsShuffledInPlayWithoutCostingAMove() throws IOException, BadInputException {
        openLevel("1 2 3/2 3 1/3 1 2", 5, 9);
        use(".tool-play");
        expectNotice("shuffled");
        expectText(".headline", "5 moves left");
        assertThat(RescanOracle.swaps(displayed())).isNotEmpty();
    }

    @Test
    void aLevelIsRatedGivenALimitFromTheChartAndReplayed() throws BadInputException {
        load("1 2 3 1 3/3 3 4 1 4/4 1 3 2 2/2 2 4 1 4/3 1 4 4 2");
        use(".page-level");
        use(".do-addGoal");
        doubleClickOn(onUi(() -> find(IntSpinner.class, ".goal-count").getEditor()))
                .write("3\n");
        use(".do-rate");
        expectText(".wins-planner", "%");

        clickOn(onUi(() -> {
            NumberAxis axis = (NumberAxis) find(XYChart.class, ".win-rates").getXAxis();
            return axis.localToScreen(axis.getDisplayPosition(2), -20);
        }));
        expect(() -> ((Match3Board) session().board()).rules(), new LevelRules(List.of(), 2, List.of(new Goal(1, 3))));
        Match3Board level = onUi(() -> (Match3Board) session().board());
        double winRate = Playtest.run(
                        level, Strategy.RANDOM, Strategy.RANDOM.defaultGames(), 1, TaskMonitor.unlimited())
                .winRate(2)
                .value();
        expectText(".wins-random", Math.round(100 * winRate) + "%");

        interact(() -> session().player().speedProperty().set(PlaybackSpeed.TIMES_64));
        use(".replay-greedy");
        expectText(".headline", "Level won");
        use(".tool-edit");
        clickCell(0, 0);
        clickCell(0, 1);
        waitFor(() -> !find(Node.class, ".win-rates").isVisible());
    }

    @Test
    void oneRuleIsSelectedAndOnlyMatchesOnTheBoardAreListed() {
        load("1 1 1/2 3 4");
        waitFor(() -> find(ListView.class, ".matches .rows").getItems().size() == 1);
        type(KeyCode.END);
        waitFor(() -> find(ListView.class, ".matches .rows").getItems().isEmpty());
        use(".refill");
        expect(
                () -> Stream.of(".once", ".cascade", ".refill")
                        .filter(rule -> find(ToggleButton.class, rule).isSelected())
                        .toList(),
                List.of(".refill"));
    }

    @Test
    void paintingAfterSwapsContinuesOnTheDesign() throws BadInputException {
        load("2 3 4/1 1 5/6 2 1/7 8 9");
        use(".tool-play");
        drag(at(2, 2)).dropTo(at(1, 2));
        expectText(".detail", "1 move made");
        use(".tool-edit");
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
