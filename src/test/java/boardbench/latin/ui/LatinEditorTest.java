package boardbench.latin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.document.Document;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.latin.view.LatinTrace;
import boardbench.ui.session.Mode;
import boardbench.ui.tab.EditorFixture;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class LatinEditorTest extends EditorFixture<LatinSquare, LatinTrace> {
    LatinEditorTest() {
        super(new LatinPuzzle());
    }

    private LatinSquare square() {
        return session().board();
    }

    private void play(String rows) {
        load(rows);
        run("latin.ui.mode.play");
        expectHeadline("to go");
    }

    private void loadNewSquare() {
        load(Document.blank(session().puzzle(), session().puzzle().plainFormat()));
    }

    @Test
    void theMissingLetterFollowsTyping() {
        loadNewSquare();
        type("bcaca?abc");
        expectAnswer("B");
        expectCaption("the blank is B");
        press(".symbol-3");
        click(0, 0);
        expectDetail("C appears twice in row 1");
        expectAnswer("None");
    }

    @Test
    void aHintShowsWhereToLookAndThenTheStep() {
        play("AB./.../..B");
        assertThat(onUi(() -> find(Node.class, ".answer").getParent().isVisible()))
                .isFalse();
        run("latin.ui.hint");
        expectText(".advice", "Look at the shaded cells: one of them has only one symbol left");
        run("latin.ui.hint");
        expectText(".advice", "row 1, column 3, so it is C");
        run("latin.ui.hint");
        expect(() -> square().playState().entries(), Map.of(new Cell(0, 2), 3));
    }

    @Test
    void pencilMarksClearThemselvesAndAreSaved() throws BadInputException {
        play("A.../..../..../....");
        run("latin.ui.pencil");
        press(".symbol-2");
        click(1, 1);
        click(2, 2);
        type("bc");
        expect(() -> square().playState().marks(), Map.of(new Cell(1, 1), Set.of(2), new Cell(2, 2), Set.of(2, 3)));
        run("latin.ui.pencil");
        click(2, 1);
        PlayState left = new PlayState(true, false, Map.of(new Cell(2, 1), 2), Map.of(new Cell(2, 2), Set.of(3)));
        expect(() -> square().playState(), left);
        load(Cases.read(session().puzzle(), Cases.boardFile(onUi(session()::document)))
                .document());
        expect(() -> square().playState(), left);
    }

    @Test
    void typingAfterAClickEntersOnlyWhatIsTyped() {
        play("A.../..../..../....");
        run("latin.ui.pencil");
        click(1, 1);
        run("latin.ui.pencil");
        click(1, 2);
        type("d");
        expect(
                () -> square().playState(),
                new PlayState(true, false, Map.of(new Cell(1, 2), 4), Map.of(new Cell(1, 1), Set.of(1))));
    }

    @Test
    void checkFindsAWrongEntryThatClashesWithNothing() {
        play(".23.../...61./3....4/4....5/.12.../...56.");
        click(0, 0);
        expectDetail("Nothing clashes");
        run("latin.ui.check");
        expectText(".advice", "rules out every completion");
        expectHeadline("1 wrong entry");
        click(2, 2);
        expect(() -> square().playState().entries().size(), 2);
        expectHeadline("1 wrong entry");
    }

    @Test
    void numbersTakeTwoDigits() {
        loadNewSquare();
        run("latin.ui.order.value", 12);
        run("latin.ui.numbers");
        type("12310");
        expect(() -> List.of(square().at(0, 0), square().at(0, 1), square().at(0, 2)), List.of(12, 3, 10));
    }

    @Test
    void aBoardThatTheProgramCannotSolveSaysWhy() {
        showMode(Mode.CODE);
        press(".line-by-line");
        act(session().player()::last);
        expectLine("return letter");
        add("A??/???/???");
        expectText(".code-page .placeholder-text", "exactly one blank");
        assertThat(onUi(() -> find(Node.class, ".line-by-line").isDisabled()
                        && session().showsSolution()))
                .isTrue();
    }
}
