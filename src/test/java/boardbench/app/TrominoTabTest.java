package boardbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TrominoTabTest extends WindowDriver {
    @BeforeEach
    void showTromino() {
        showTab("tromino");
    }

    private void expectStep(int step) {
        expect(() -> session().player().step(), step);
    }

    private Node call(String numbers) {
        waitFor(() -> from(tab().lookup(".calls")).lookup(numbers).tryQuery().isPresent());
        return onUi(() -> from(tab().lookup(".calls"))
                .lookup(numbers)
                .match(Node::isVisible)
                .query());
    }

    @Test
    void theTreeTheBoardAndThePlayerFollowEachOther() {
        push(KeyCode.HOME);
        clickOn(call("23–43"));
        expectStep(23);
        push(KeyCode.PAGE_DOWN);
        expectCurrent(".calls .tree-cell", "24–28");
        rightClickOn(at(0, 0));
        expectStep(4);
        expectCurrent(".calls .tree-cell", "piece 4");
    }

    @Test
    void theDebuggerStepsOverOutAndToANumber() {
        type(KeyCode.HOME, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        use(".do-over");
        expectStep(8);
        push(KeyCode.SHIFT, KeyCode.F8);
        expectStep(23);
        shortcut(KeyCode.G);
        waitFor(() -> lookup(".field-step").tryQuery().filter(Node::isFocused).isPresent());
        type(KeyCode.DIGIT5, KeyCode.DIGIT0);
        answer("OK");
        expectStep(50);
        use(".show");
        menu("Detailed: stop on every line");
        push(KeyCode.PAGE_DOWN);
        expectCurrent(".code .label", "for each quadrant");
    }

    @Test
    void tilingByHandIsJudgedAfterEveryPieceAndSaved() {
        paste("4 0 0");
        expectText(".side", "4 × 4");
        use(".tool-hand");
        moveTo(at(1, 1));
        push(KeyCode.R);
        clickCell(1, 1);
        expectText(".headline", "cannot be finished");
        rightClickOn(at(1, 1));
        expectText(".headline", "can still be finished");
        use(".do-hint");
        expectText(".detail", "1 piece placed");
        use(".do-finish");
        expectText(".headline", "The board is covered");
        saveAs(folder.resolve("hand.board"));
        restart(folder.resolve("hand.board"));
        expectText(".headline", "The board is covered");
    }

    @Test
    void presentingLocksTheBoard() {
        push(KeyCode.F11);
        waitFor(() -> session().openDocument().readOnlyProperty().get());
        clickCell(0, 0);
        expectStep(4);
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
        push(KeyCode.F11);
        waitFor(() -> !session().openDocument().readOnlyProperty().get());
    }
}
