package boardbench.tromino.ui;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.app.window.WindowDriver;
import boardbench.tromino.view.CallTreeFigure;
import boardbench.ui.tab.FigureView;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Tromino tab's journeys through its keys, its trees and presenting. */
class TrominoWindowTest extends WindowDriver {
    @BeforeEach
    void showTromino() {
        showTab("tromino");
    }

    private void expectStep(int step) {
        expect(() -> session().step(), step);
    }

    private void expectLine(String line) {
        expect(() -> find(Node.class, ".listing").getAccessibleText(), line);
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
        use(".page-steps");
        push(KeyCode.HOME);
        clickOn(call("23–43"));
        expectStep(23);
        push(KeyCode.PAGE_DOWN);
        expectCurrent(".calls .tree-cell", "24–28");
        rightClickOn(at(0, 0));
        expectStep(4);
        expectCurrent(".calls .tree-cell", "piece 4");
        push(KeyCode.SHIFT, KeyCode.SPACE);
        expectStep(0);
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
        use(".stepping-lines");
        push(KeyCode.PAGE_DOWN);
        expectLine("for q in ORDER:");
        expectText(".headline", "50 of 85 pieces");
        use(".language-cpp");
        expectLine("for (int q : ORDER) {");
        use(".stepping-pieces");
        expect(() -> session().player().step(), 50);
    }

    @Test
    void aClickInTheDrawnTreeGoesToThatCall() {
        paste("8 1 5");
        expectText(".side", "8 × 8");
        push(KeyCode.HOME);
        expectText(".headline", "0 of 21 pieces");
        clickOn(onUi(() -> {
            FigureView view = find(FigureView.class, ".call-tree");
            CallTreeFigure tree = (CallTreeFigure) Objects.requireNonNull(view.figure());
            double y = view.getHeight() / 2;
            int[] xs = IntStream.range(0, (int) view.getWidth())
                    .filter(x -> tree.callAt(view.getWidth(), x, y)
                            .filter(call -> call.number() == 7)
                            .isPresent())
                    .toArray();
            return view.localToScreen(xs[xs.length / 2], y);
        }));
        expectStep(7);
        expectText(".call-stack .label", "cover(top=4, left=0, size=4, hole=(4,3))");
        use(".do-copy-program");
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
                .contains("ORDER = [0, 2, 3, 1]", "sys.stdin.read()");
        use(".order");
        clickOn(".order-1234");
        expectText(".call-stack .label", "cover(top=0, left=4, size=4, hole=(1,5))");
    }

    @Test
    void presentingLocksTheBoard() {
        push(KeyCode.F11);
        waitFor(() -> session().openDocument().isReadOnly());
        clickCell(0, 0);
        expectStep(4);
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
        push(KeyCode.F11);
        waitFor(() -> !session().openDocument().isReadOnly());
    }
}
