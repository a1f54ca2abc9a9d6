package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.latin.model.Clash;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.Verdict;
import boardbench.ui.session.Session;
import boardbench.ui.tool.CheckableTool;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableBooleanValue;
import javafx.beans.value.ObservableIntegerValue;

/** Solves a square by hand, with entries or pencil marks in its blanks. */
final class EntryTool extends SymbolTool implements CheckableTool {
    private final ObservableBooleanValue pencil;
    private final HintPanel hints;

    EntryTool(
            Session<LatinSquare, LatinTrace> session,
            ObservableIntegerValue symbol,
            ObservableBooleanValue pencil,
            HintPanel hints) {
        super(session, symbol);
        this.pencil = pencil;
        this.hints = hints;
    }

    @Override
    String statusKey() {
        return pencil.get() ? "latin.ui.status.mark" : "latin.ui.status.entry";
    }

    @Override
    LatinSquare withSymbol(LatinSquare square, Cell cell, int symbol) {
        PlayState state = square.playState();
        if (square.grid().get(cell) != LatinSquare.BLANK) {
            return square;
        }
        if (!pencil.get() || symbol == LatinSquare.BLANK) {
            return square.withPlayState(state.withEntry(cell, symbol));
        }
        return state.entries().containsKey(cell)
                ? square
                : square.withPlayState(square.playStateWithEditableMarks().withMarkToggled(cell, symbol));
    }

    /** A player fills the cells in any order, so the cursor stays. */
    @Override
    public boolean type(Cell cell, char key) {
        super.type(cell, key);
        return false;
    }

    @Override
    public void paintOverlay(Pen pen) {
        hints.paint(pen, hidesAnswer());
    }

    @Override
    public boolean canHint() {
        return session.board().playState().playing();
    }

    @Override
    public void hint() {
        hints.showHint();
    }

    @Override
    public void check() {
        hints.checkEntries();
    }

    @Override
    public boolean canRestart() {
        PlayState state = session.board().playState();
        return !state.entries().isEmpty() || !state.marks().isEmpty();
    }

    @Override
    public void restart() {
        session.edit(session.board().withPlayState(PlayState.NONE.withPlaying(true)));
    }

    @Override
    public Optional<Verdict> verdict() {
        return hidesAnswer() ? Optional.of(progress(session.board())) : Optional.empty();
    }

    private Verdict progress(LatinSquare square) {
        LatinSquare filledIn = square.withEntriesFilledIn();
        List<Clash> clashes = filledIn.clashes();
        int mistakes = hints.mistakeCount();
        if (!clashes.isEmpty()) {
            return Verdict.impossible(
                    Message.of("latin.ui.clash"), clashes.get(0).describe());
        }
        if (mistakes > 0) {
            return Verdict.impossible(
                    Message.of("latin.ui.wrong", mistakes),
                    withDifficulty(Message.of("latin.ui.wrong.detail", mistakes)));
        }
        return filledIn.blanks().isEmpty()
                ? Verdict.solved(Message.of("latin.ui.solved"), withDifficulty(Message.of("latin.verdict.full.detail")))
                : new Verdict(
                        Verdict.Kind.UNDECIDED,
                        Message.of("latin.ui.toGo", filledIn.blanks().size()),
                        withDifficulty(Message.of("latin.ui.toGo.detail")));
    }

    private Message withDifficulty(Message detail) {
        return session.trace()
                .difficultyOf(session.board())
                .map(difficulty -> Message.of("latin.ui.withDifficulty", difficulty.title(), detail))
                .orElse(detail);
    }
}
