package boardbench.go.ui;

import boardbench.go.GoPuzzle;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.model.MoveMark;
import boardbench.go.view.GoTrace;
import boardbench.ui.tab.EditorFixture;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class GoEditorTest extends EditorFixture<Game, GoTrace> {
    GoEditorTest() {
        super(new GoPuzzle());
    }

    private void expectGame(String sgf) {
        expect(() -> TestGames.sgf(session().board()), sgf);
    }

    @Test
    void onlyThePositionRefusesAnIllegalMove() {
        load("(;SZ[5];B[ba];W[ee];B[ab])");
        run("go.option.view.position");
        click(0, 0);
        expectNotice("suicide");
        run("go.option.view.figure");
        click(4, 4);
        expectNotice("still has a stone");
        expectGame("(;SZ[5];B[ba];W[ee];B[ab])");
        run("go.ui.playAnyway");
        expectGame("(;SZ[5];B[ba];W[ee];B[ab];W[ee])");
        expectText(".faults .heading", "Faults: 1");
    }

    @Test
    void aSkippedMoveIsRepairedAfterInsertingOrFromTheFaults() {
        load("(;SZ[9];B[aa];W[bb];B[cc])");
        seek(1);
        run("go.ui.tool.insert");
        doubleClick(4, 4);
        expectGame("(;SZ[9];B[aa];W[ee];W[bb];B[cc])");
        run("go.ui.swapFrom", 3);
        expectGame("(;SZ[9];B[aa];W[ee];B[bb];W[cc])");
        undo();

        waitFor(() -> find(Node.class, ".swap-colours").isVisible());
        press(".swap-colours");
        expectGame("(;SZ[9];B[aa];W[ee];B[bb];W[cc])");
    }

    @Test
    void aDeadGroupIsMarkedAndTheCountIsStored() {
        load("(;SZ[4:2]KM[0.5];B[ba];W[ca];B[bb];W[cb];B[da])");
        run("go.ui.tool.score");
        click(0, 2);
        click(0, 3);
        run("go.ui.score.area");
        expectHeadline("White wins by 0.5");
        run("go.ui.score.territory");
        expectHeadline("White wins by 1.5");
        press(".do-store");
        expectGame("(;SZ[4:2]KM[0.5]RE[W+1.5];B[ba];W[ca];B[bb];W[cb];B[da]TB[aa][ab]TW[da][db])");
    }

    @Test
    void aRightClickTakesBackOnlyTheLastStone() {
        load("(;B[aa];W[bb];B[cc])");
        rightClick(0, 0);
        rightClick(9, 9);
        rightClick(2, 2);
        expectGame("(;;B[aa];W[bb])");
    }

    @Test
    void aCountReplacesTheRecordedResultOnlyOnRequest() {
        load("(;SZ[4:2]RE[B+Resign];B[ba];W[ca];B[bb];W[cb];B[da])");
        seek(4);
        run("go.ui.tool.score");
        press(".do-store");
        expectNotice("keeps its result, B+Resign");
        expectGame("(;SZ[4:2]RE[B+Resign];B[ba];W[ca];B[bb];W[cb]TB[aa][ab]TW[da][db];B[da])");
        run("go.ui.score.useResult", "0");
        expectGame("(;SZ[4:2]RE[0];B[ba];W[ca];B[bb];W[cb]TB[aa][ab]TW[da][db];B[da])");
    }

    @Test
    void aKomiThatIsNotUnderstoodIsAskedFor() {
        load("(;SZ[4:2]KM[6.5 (5 if jigo)];B[ba];W[ca];B[bb];W[cb])");
        run("go.ui.tool.score");
        expectHeadline("What is the komi?");
        act(() -> find(TextField.class, ".field-komi").setText("6,5"));
        run("go.ui.score.useKomi");
        expectHeadline("White wins by 6.5");
    }

    @Test
    void aCountSaysWhenItIsAnEstimateOrDiffersFromTheRecord() {
        load("(;SZ[4:2]RE[B+3];B[ba];W[ca];B[bb];W[cb])");
        run("go.ui.tool.score");
        expectDetail("the record’s result is B+3");
        load("(;SZ[9];B[cc];W[gg])");
        run("go.ui.tool.score");
        expectHeadline("Estimate");
    }

    @Test
    void aMoveMarkIsSetShownAndRemoved() {
        load("(;SZ[9];B[cc]TE[1])");
        expectCaption("Good move");
        run("go.ui.moveMark", MoveMark.DOUBTFUL.title(), "?!");
        expectGame("(;SZ[9];B[cc]DO[])");
        run("go.ui.moveMark", MoveMark.DOUBTFUL.title(), "?!");
        expectGame("(;SZ[9];B[cc])");
    }

    @Test
    void theCountCanBeStoredOnlyWhileEditingIsUnlocked() {
        load("(;SZ[4:2];B[ba];W[ca];B[bb];W[cb])");
        run("go.ui.tool.score");
        expectHeadline("Draw");
        act(() -> settings.presenting().set(true));
        expect(() -> find(Node.class, ".do-store").isDisabled(), true);
        act(() -> settings.editingUnlocked().set(true));
        expect(() -> find(Node.class, ".do-store").isDisabled(), false);
    }

    @Test
    void theRepeatedPointsAreShownWithTheFigure() {
        load("(;SZ[9]PB[Black];B[aa];W[bb])");
        expect(() -> find(Node.class, ".footnotes").isVisible(), false);
        act(() -> session().view().sidePageProperty().set(FiguresPage.ID));
        expect(() -> session().trace().showsPosition(), false);
        act(() -> session().view().sidePageProperty().set(GamePage.ID));
        expect(() -> session().trace().showsPosition(), true);
        run("go.option.view.figure");
        expect(() -> find(Node.class, ".footnotes").isVisible(), true);
    }

    @Test
    void aProblemOpensCroppedToAllItsVariationsUntilStonesAreSetUp() {
        load("(;AB[aa]AW[bb](;B[cc])(;B[fa]))");
        expect(() -> session().player().picture().columns(), 8);
        expect(() -> session().player().picture().rows(), 5);
        run("go.ui.tool.black");
        expect(() -> session().player().picture().rows(), 19);
    }

    @Test
    void aMoveHasOneNumberAfterSetupNodesAndInVariations() {
        load("(;SZ[9];AB[aa];C[note];W[bb](;B[cc])(;B[dd];W[ee]))");
        seek(3);
        expectText(".counter", "1 / 2");
        click(3, 3);
        expectCaption("Black 2 at D6");
        expectText(".counter", "2 / 3");
    }

    @Test
    void aSizeThatDoesNotFitOffersANewGame() {
        load("(;B[pp])");
        run("ui.size.value", 9, 9);
        expectNotice("off a board");
        run("go.ui.size.newGame", "9 × 9");
        expectGame("(;SZ[9])");
    }
}
