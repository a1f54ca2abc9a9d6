package boardbench.go.ui;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.go.GoPuzzle;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.view.GoTrace;
import boardbench.ui.tab.EditorFixture;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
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
        expectText(".tool-illegal", "Faults: 1");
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
        press(".tool-illegal");
        waitFor(() -> find(Node.class, ".swap-colours").isVisible());
        press(".swap-colours");
        expectGame("(;SZ[9];B[aa];W[ee];B[bb];W[cc])");
    }

    @Test
    void aDeadGroupIsMarkedAndTheCountIsStored() {
        load("(;SZ[4:2]KM[0.5];B[ba];W[ca];B[bb];W[cb];B[da])");
        run("go.ui.tool.score");
        click(0, 3);
        expectText(".result-territory", "W+1.5");
        expectText(".result-area", "W+0.5");
        press(".store-territory");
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
        press(".store-area");
        expectNotice("keeps its result, B+Resign");
        expectGame("(;SZ[4:2]RE[B+Resign];B[ba];W[ca];B[bb];W[cb]TB[aa][ab]TW[da][db];B[da])");
        run("go.ui.score.useResult", "0");
        expectGame("(;SZ[4:2]RE[0];B[ba];W[ca];B[bb];W[cb]TB[aa][ab]TW[da][db];B[da])");
    }

    @Test
    void aKomiThatIsNotUnderstoodIsAskedFor() {
        load("(;SZ[4:2]KM[6.5 (5 if jigo)];B[ba];W[ca];B[bb];W[cb])");
        run("go.ui.tool.score");
        waitFor(() -> shows("komi is not a number"));
        assertThat(onUi(() -> find(Node.class, ".result-area"))).isNull();
    }

    @Test
    void theCountCanBeStoredOnlyWhileEditingIsUnlocked() {
        load("(;SZ[4:2];B[ba];W[ca];B[bb];W[cb])");
        run("go.ui.tool.score");
        expectText(".result-area", "Draw");
        act(() -> settings.presenting().set(true));
        expect(() -> find(Node.class, ".store-area").isDisabled(), true);
        act(() -> settings.editingUnlocked().set(true));
        expect(() -> find(Node.class, ".store-area").isDisabled(), false);
    }

    @Test
    void aGameThatTakesThePlaceOfAnotherOpensOnItsOwnList() {
        run("go.ui.list.figures");
        add("(;SZ[9]AB[aa]AW[bb]C[Black to play](;B[cc])(;B[dd]))");
        expect(() -> find(TextArea.class, ".comment").getText(), "Black to play");
        expect(() -> find(Node.class, ".comment").isVisible(), true);
        expectCaption("has captured");

        add("(;SZ[9];B[ee];W[ff])");
        expect(() -> find(Node.class, ".comment").isVisible(), false);
        act(() -> session().openDocument().select(0));
        expect(() -> find(Node.class, ".comment").isVisible(), true);
        run("ui.boards.delete");
        expectGame("(;SZ[9];B[ee];W[ff])");
        expect(() -> find(Node.class, ".comment").isVisible(), false);
    }
}
