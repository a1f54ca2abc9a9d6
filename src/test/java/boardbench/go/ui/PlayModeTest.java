package boardbench.go.ui;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.go.GoPuzzle;
import boardbench.go.model.Game;
import boardbench.go.view.GoTrace;
import boardbench.ui.session.Mode;
import boardbench.ui.tab.EditorFixture;
import org.junit.jupiter.api.Test;

class PlayModeTest extends EditorFixture<Game, GoTrace> {
    private static final String PROBLEM =
            "(;SZ[9]AB[aa]AW[bb]C[Live.](;B[cc];W[dd];B[ee]C[Correct])(;B[dd];W[cc]C[It dies.]))";

    PlayModeTest() {
        super(new GoPuzzle());
    }

    private void expectMoves(int count) {
        expect(() -> session().player().trace().length(), count);
    }

    private boolean isRemembered(int index) {
        return onUi(() -> new SolvedProblems(settings.stored())
                .note(session().document().boards().get(index))
                .isPresent());
    }

    @Test
    void aProblemIsAnsweredJudgedAndRememberedWithoutAnEdit() {
        load(PROBLEM + "(;SZ[9]AB[ii]AW[hh];W[gg])");
        showMode(Mode.PLAY);
        expectMoves(0);
        expectText(".play-text", "Live.");
        click(3, 3);
        expectHeadline("Wrong");
        expectText(".play-text", "It dies.");
        undo();
        click(5, 5);
        expectHeadline("Not in the record");
        run("ui.hint");
        expectMoves(0);
        assertThat(isRemembered(0)).isFalse();
        click(2, 2);
        expectMoves(2);
        click(4, 4);
        expectHeadline("Right");
        assertThat(isRemembered(0)).isTrue();

        run("go.play.next");
        expectHeadline("White to play");
        assertThat(isRemembered(1)).isFalse();
        assertThat(onUi(() -> session().openDocument().isUnsaved())).isFalse();
    }

    @Test
    void aProblemWhoseAnswerWasShownIsNotCountedAsSolved() {
        load("(;SZ[9]AB[aa]AW[bb];B[cc])");
        showMode(Mode.PLAY);
        run("go.play.showAnswer");
        expectCaption("Black 1 at C7");
        run("ui.restart");
        click(2, 2);
        expectHeadline("Right");
        assertThat(isRemembered(0)).isFalse();
    }

    @Test
    void guessesAreCountedAndEditingResumesWhereTheyEnded() {
        load("(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ee];W[ff])");
        showMode(Mode.PLAY);
        expectMoves(0);
        click(0, 0);
        click(8, 8);
        expectHeadline("White 2 is not there");
        run("go.play.guess.side.white");
        click(1, 1);
        expectMoves(3);
        expectDetail("1 of 2");
        showMode(Mode.EDIT);
        expectText(".counter", "3 / 6");
        assertThat(onUi(() -> session().canUndo())).isFalse();
    }

    @Test
    void theProblemsInTheVariationsOfOneRecordFollowEachOther() {
        load("(;SZ[9](;AB[aa]AW[bb]C[one];B[cc])(;AB[ii]AW[hh]C[two];W[gg]))");
        showMode(Mode.PLAY);
        click(2, 2);
        expectHeadline("Right");
        run("go.play.next");
        expectText(".play-text", "two");
        expectHeadline("White to play");
    }

    @Test
    void aGameThatStartsWithStonesOfBothColoursIsGuessed() {
        load("(;AB[dp][pd]AW[dd][pp]RE[W+R];W[qf])");
        showMode(Mode.PLAY);
        expectHeadline("Where is White 1?");
    }
}
