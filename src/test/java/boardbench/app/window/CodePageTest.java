package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The Code page of the tabs whose own steps are not lines of a program. */
class CodePageTest extends WindowDriver {
    private void expectLine(String line) {
        expect(() -> find(Node.class, ".listing").getAccessibleText(), line);
    }

    @Test
    void lineByLineTakesOverThePlayerAndLeavesThePuzzlesStepAlone() {
        showTab("match3");
        paste("1 3\n5 5 5");
        waitFor(() -> session().player().picture().rows() == 1);
        int step = onUi(() -> session().step());
        use(".page-code");
        use(".line-by-line");
        type(KeyCode.PAGE_DOWN, 10);
        expectLine("mark[i][j] = True");
        expectText(".call-stack .label", "scan(di=0, dj=1)");
        use(".method-1");
        expectLine("a[i][j] = -x");
        push(KeyCode.SHIFT, KeyCode.F8);
        expectLine("scan(1, 0)");
        assertThat(onUi(() -> session().step())).isEqualTo(step);
        use(".line-by-line");
        expect(() -> session().player().step(), step);
        expectLine("");
    }

    @Test
    void aBoardThatTheProgramCannotSolveSaysWhy() {
        showTab("latin");
        use(".page-code");
        use(".line-by-line");
        push(KeyCode.END);
        expectLine("return letter");
        paste("A??\n???\n???");
        expectText(".code-page .placeholder-text", "exactly one blank");
        assertThat(onUi(() -> find(Node.class, ".line-by-line").isDisabled()
                        && session().showsSolution()))
                .isTrue();
    }
}
