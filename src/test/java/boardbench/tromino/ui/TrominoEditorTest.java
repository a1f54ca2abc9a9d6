package boardbench.tromino.ui;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.session.Player;
import boardbench.ui.tab.EditorFixture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TrominoEditorTest extends EditorFixture<TrominoBoard, TrominoTrace> {
    TrominoEditorTest() {
        super(new TrominoPuzzle());
    }

    private void expectStep(int step) {
        expect(() -> session().step(), step);
    }

    @Test
    void theTilingFollowsTheSideAndTheHole() {
        run("ui.size.value", 4, 4);
        click(0, 1);
        expectAnswer("2 0 5 5/2 2 1 5/3 1 1 4/3 3 4 4");
        push(KeyCode.DOWN);
        push(KeyCode.ENTER);
        expectAnswer("2 2 5 5/2 0 1 5/3 1 1 4/3 3 4 4");
    }

    @Test
    void predictExplainsAWrongPieceAndCountsTheGuesses() {
        load("4 0 0");
        expectText(".side", "4 × 4");
        run("tromino.ui.tool.predict");
        expectStep(0);
        click(1, 1);
        click(1, 2);
        click(2, 1);
        expectText(".prediction .detail", "The top left quadrant has a hole already");
        click(2, 2);
        click(1, 2);
        click(2, 1);
        expectStep(1);
        expectText(".score", "1 of 2 guesses right");
    }

    @Test
    void steppingBackReversesTheAnimation() {
        seek(0);
        forward(2);
        expectStep(2);
        Player player = onUi(() -> session().player());
        assertThat(onUi(() -> {
                    player.back();
                    return player.picture().equals(player.trace().picture(2, 1));
                }))
                .isTrue();
        waitFor(() -> player.picture().equals(player.trace().picture(1, 1)));
    }

    @Test
    void tilingByHandIsJudgedAfterEveryPieceAndSaved() throws BadInputException {
        load("4 0 0");
        expectText(".side", "4 × 4");
        run("tromino.ui.tool.hand");
        run("tromino.ui.turn");
        click(1, 1);
        expectHeadline("cannot be finished");
        rightClick(1, 1);
        expectHeadline("can still be finished");
        run("tromino.ui.hint");
        expectDetail("1 piece placed");
        run("tromino.ui.finish");
        expectHeadline("The board is covered");
        String saved = Cases.boardFile(onUi(session()::document));
        load("8 0 0");
        load(Cases.read(session().puzzle(), saved).document());
        expectHeadline("The board is covered");
    }
}
