package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.Cell;
import boardbench.match3.model.Match3Board;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Each puzzle's own gestures. */
class EditorsTest extends WindowDriver {
    @Test
    void aDragPaintsARunAndIsUndoneAsOne() {
        paste(Cases.lines("2 4/0 0 0 0/0 0 0 0"));
        expectAnswer("0 0 0 0/0 0 0 0");
        use(".colour-7");
        drag(at(0, 0)).dropTo(at(0, 3));
        expectText(".headline", "4 tiles are cleared");
        rightClickOn(at(0, 1));
        expectAnswer("7 0 7 7/0 0 0 0");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        expect(() -> ((Match3Board) session().board()), Match3Board.empty(2, 4));
    }

    @Test
    void tilesCanBeTypedResizedAndDealt() {
        paste("1 2 3");
        expectAnswer("1 2 3");
        use(".size");
        waitFor(() -> lookup(".field-rows").tryQuery().filter(Node::isFocused).isPresent());
        type(KeyCode.DIGIT2);
        answer("OK");
        expectAnswer("1 2 3/0 0 0");
        push(KeyCode.ESCAPE).push(KeyCode.DOWN).write("4#6");
        expectAnswer("1 2 3/4 # 6");
        use(".random");
        menu("2 colours");
        waitFor(() -> ((Match3Board) session().board()).at(1, 2) <= 2);
        assertThat(onUi(() -> ((Match3Board) session().board()).at(1, 1))).isEqualTo(Match3Board.GAP);
    }

    @Test
    void theMissingLetterFollowsTyping() {
        showTab("latin");
        shortcut(KeyCode.N);
        write("bcaca?abc");
        expectAnswer("B");
        expectText(".step-caption", "the blank is B");
        use(".symbol-3");
        clickCell(0, 0);
        expectText(".detail", "C appears twice in row 1");
        expectAnswer("None");
    }

    @Test
    void theTilingFollowsTheSideAndTheHole() {
        showTab("tromino");
        use(".side");
        menu("4 × 4");
        clickCell(0, 1);
        expectAnswer("2 0 5 5/2 2 1 5/3 1 1 4/3 3 4 4");
        push(KeyCode.DOWN).push(KeyCode.ENTER);
        expectAnswer("2 2 5 5/2 0 1 5/3 1 1 4/3 3 4 4");
    }

    @Test
    void aRepeatedPointIsListedAndLitFromTheList() {
        showTab("go");
        shortcut(KeyCode.N);
        clickCell(15, 3);
        clickCell(3, 15);
        clickCell(15, 3);
        clickOn("Play there anyway");
        expectText(".step-caption", "Black 3 at D4");
        waitFor(() -> lookup("1 = 3").tryQuery().isPresent());
        moveTo("1 = 3");
        expect(() -> session().view().highlightedCellsProperty().get(), List.of(new Cell(15, 3)));
        showJudgePage();
        choose(".judge", "ZeroJudge e172");
        expectText(".step-caption", "Black 3 at x 4, y 4");
        use(".menu-correct");
        menu("Take Back");
        expectText(".detail", "No point is played twice");
    }
}
