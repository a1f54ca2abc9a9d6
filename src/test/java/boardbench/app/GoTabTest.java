package boardbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.ui.tab.BoardView;
import java.io.IOException;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GoTabTest extends WindowDriver {
    private void load(String sgf) throws IOException {
        open(file("game.sgf", sgf));
        waitFor(() -> session().openDocument().saveState().sourceFile() != null
                && tab().getId().equals("go")
                && stage.getScene().getFocusOwner() instanceof BoardView);
    }

    private void expectGame(String sgf) {
        expect(() -> TestGames.sgf((Game) session().board()), sgf);
    }

    @Test
    void aDraggedStoneMovesAndSaveWritesSgfAgain() throws IOException {
        load("(;ZZ[kept];B[aa];W[bb])(;B[cc])");
        drag(at(0, 0)).dropTo(at(3, 4));
        expectGame("(;ZZ[kept];B[ed];W[bb])");
        shortcut(KeyCode.S);
        waitFor(() -> !session().openDocument().isUnsaved());
        assertThat(folder.resolve("game.sgf")).content().contains("ZZ[kept]", "B[ed]", "B[cc]");
    }

    @Test
    void aGameThatNoJudgeTakesIsCopiedAsSgf() throws IOException {
        load("(;SZ[9];B[aa];W[]C[why?])(;B[cc])");
        shortcut(KeyCode.C);
        waitFor(() -> String.valueOf(Clipboard.getSystemClipboard().getString()).contains("C[why?]"));
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
                .contains("SZ[9]", ";B[aa]")
                .doesNotContain("B[cc]");
    }

    @Test
    void aPastedGameIsAddedAndUndoRemovesIt() throws IOException {
        load("(;B[aa];W[bb])");
        paste("1 4 4");
        expectGame("(;;B[dp])");
        shortcut(KeyCode.Z);
        expectGame("(;B[aa];W[bb])");
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
        shortcut(KeyCode.Y);
        shortcut(KeyCode.S);
        waitFor(() -> !session().openDocument().isUnsaved());
        assertThat(folder.resolve("game.sgf")).content().containsSubsequence("B[aa]", "W[bb]", "B[dp]");
    }

    @Test
    void tabLeavesTheCommentAndTakeBackWaitsForTheLastMove() throws IOException {
        load("(;B[aa];W[bb])");
        push(KeyCode.PAGE_UP);
        waitFor(() -> find(Node.class, ".do-takeBack").isDisabled());
        rightClickOn(at(9, 9));
        use(".comment");
        push(KeyCode.TAB);
        waitFor(() -> !find(Node.class, ".comment").isFocused());
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
    }

    @Test
    void saveLeavesARepairedFileAlone() throws IOException {
        load("(;B[aa];W[b");
        expectNotice("cut short");
        clickCell(9, 9);
        picks.add(folder.resolve("mended.sgf"));
        shortcut(KeyCode.S);
        waitFor(() -> !session().openDocument().isUnsaved());
        assertThat(folder.resolve("game.sgf")).hasContent("(;B[aa];W[b");
        assertThat(folder.resolve("mended.sgf")).content().contains("W[jj]");
    }

    @Test
    void onlyThePositionRefusesAnIllegalMove() throws IOException {
        load("(;SZ[5];B[ba];W[ee];B[ab])");
        use(".view-position");
        clickCell(0, 0);
        expectNotice("suicide");
        push(KeyCode.ESCAPE);
        waitFor(() -> !isNoticeShown());
        use(".view-figure");
        clickCell(4, 4);
        expectGame("(;SZ[5];B[ba];W[ee];B[ab];W[ee])");
        expectText(".tool-illegal", "Faults: 1");
    }

    @Test
    void aVariationIsStartedCommentedPromotedAndUndone() throws IOException {
        load("(;;B[aa];W[bb])");
        push(KeyCode.PAGE_UP);
        clickCell(5, 5);
        use(".comment");
        type(KeyCode.P, KeyCode.SPACE, KeyCode.V);
        expectGame("(;;B[aa](;W[bb])(;W[ff]C[p v]))");
        use(".tool-tree");
        use(".do-promote");
        expectGame("(;;B[aa](;W[ff]C[p v])(;W[bb]))");
        shortcut(KeyCode.Z);
        expectText(".step-caption", "White 1 at F14");
        clickOn("Main line");
        expectText(".step-caption", "White 2 at B18");
    }
}
