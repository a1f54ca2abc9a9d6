package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.Cell;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.ui.control.IntSpinner;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LatinTabTest extends WindowDriver {
    private LatinSquare square() {
        return (LatinSquare) session().board();
    }

    private void play(String rows) {
        showTab("latin");
        paste(Cases.lines(rows));
        waitFor(() -> square().equals(Cases.board(new LatinPuzzle(), rows)));
        use(".tool-play");
        expectText(".headline", "to go");
    }

    @Test
    void aHintShowsWhereToLookAndThenTheStep() {
        play("AB./.../..B");
        assertThat(onUi(() -> find(Node.class, ".answer").getParent().isVisible()))
                .isFalse();
        use(".do-hint");
        expectText(".advice", "Look at the shaded cells: one of them has only one symbol left");
        push(KeyCode.F2);
        expectText(".advice", "row 1, column 3, so it is C");
        push(KeyCode.F2);
        expect(() -> square().playState().entries(), Map.of(new Cell(0, 2), 3));
    }

    @Test
    void pencilMarksClearThemselvesAndAreSaved() {
        play("A.../..../..../....");
        use(".pencil");
        use(".symbol-2");
        clickCell(1, 1);
        clickCell(2, 2);
        write("bc");
        expect(() -> square().playState().marks(), Map.of(new Cell(1, 1), Set.of(2), new Cell(2, 2), Set.of(2, 3)));
        use(".pencil");
        clickCell(2, 1);
        PlayState left = new PlayState(true, false, Map.of(new Cell(2, 1), 2), Map.of(new Cell(2, 2), Set.of(3)));
        expect(() -> square().playState(), left);
        saveAs(folder.resolve("play.board"));
        restart(folder.resolve("play.board"));
        expect(() -> square().playState(), left);
    }

    @Test
    void typingAfterAClickEntersOnlyWhatIsTyped() {
        play("A.../..../..../....");
        use(".pencil");
        clickCell(1, 1);
        use(".pencil");
        clickCell(1, 2);
        write("d");
        expect(
                () -> square().playState(),
                new PlayState(true, false, Map.of(new Cell(1, 2), 4), Map.of(new Cell(1, 1), Set.of(1))));
    }

    @Test
    void checkFindsAWrongEntryThatClashesWithNothing() {
        play(".23.../...61./3....4/4....5/.12.../...56.");
        clickCell(0, 0);
        expectText(".detail", "Nothing clashes");
        use(".do-check");
        expectText(".advice", "rules out every completion");
        expectText(".headline", "1 wrong entry");
        clickCell(2, 2);
        expect(() -> square().playState().entries().size(), 2);
        expectText(".headline", "1 wrong entry");
    }

    @Test
    void numbersTakeTwoDigits() {
        showTab("latin");
        shortcut(KeyCode.N);
        use(".order");
        menu("Order 12");
        use(".order");
        menu("Use Numbers");
        write("12310");
        expect(() -> List.of(square().at(0, 0), square().at(0, 1), square().at(0, 2)), List.of(12, 3, 10));
    }

    @Test
    void aGradedSetIsMadeInOneGoAndPlayedWithItsDifficultyShown() {
        showTab("latin");
        shiftShortcut(KeyCode.N);
        expectInDialog(".total", "1 puzzle");
        setSpinner(".order-1", 6);
        setSpinner(".gentle-1", 2);
        setSpinner(".medium-1", 1);
        clickOn(".do-addOrder");
        setSpinner(".order-2", 4);
        clickOn(".symmetric");
        expectInDialog(".total", "7 puzzles");
        answer("OK");
        expect(
                () -> session().document().names(),
                List.of(
                        "Gentle 6×6, no. 1",
                        "Gentle 6×6, no. 2",
                        "Easy 6×6, no. 1",
                        "Medium 6×6, no. 1",
                        "Gentle 4×4, no. 1",
                        "Gentle 4×4, no. 2",
                        "Easy 4×4, no. 1"));
        for (Object board : onUi(() -> session().document().boards())) {
            LatinSquare puzzle = (LatinSquare) board;
            int last = puzzle.order() - 1;
            assertThat(puzzle.blanks())
                    .allMatch(cell -> puzzle.at(last - cell.row(), last - cell.column()) == LatinSquare.BLANK);
        }
        expectText(".detail", "Difficulty: gentle");
        assertThat(onUi(() -> tab().lookup(".counter").isVisible())).isFalse();
        interact(() -> session().openDocument().select(3));
        expectText(".detail", "Difficulty: medium");
    }

    private void setSpinner(String selector, int value) {
        waitFor(() -> lookup(selector).tryQuery().isPresent());
        IntSpinner spinner = onUi(() -> lookup(selector).queryAs(IntSpinner.class));
        interact(() -> spinner.getValueFactory().setValue(value));
    }

    @Test
    void givensAreEnteredWithTheSolutionHidden() {
        showTab("latin");
        use(".new-square");
        menu("Empty Grid…");

        setSpinner(".field-order", 2);
        answer("OK");
        expectText(".headline", "Several completions");
        assertThat(onUi(() -> tab().lookup(".verdict").getPseudoClassStates()))
                .contains(PseudoClass.getPseudoClass("warning"));
        clickCell(0, 0);
        expectText(".headline", "Exactly one completion");
        assertThat(onUi(() -> session().trace().length())).isZero();
    }
}
