package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.latin.model.Clash;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.Verdict;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tool.CheckableTool;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;

/** Solves a square by hand. A click selects a cell, and a symbol then becomes its entry or one of its pencil marks. */
final class EntryTool extends SymbolTool implements CheckableTool {
    private final NotificationCard notifications;
    private final ObservableBooleanValue pencil;
    private final HintController hints;
    private @Nullable Cell selected;

    /** The difficulty is kept while the givens stay, since a large square is graded again in the background after each move. */
    private Optional<Difficulty> difficulty = Optional.empty();

    private @Nullable Grid gradedGivens;

    EntryTool(TabContext<LatinSquare, LatinTrace> context, ObservableBooleanValue pencil, HintController hints) {
        super(context.session());
        notifications = context.notifications();
        this.pencil = pencil;
        this.hints = hints;
    }

    @Override
    public Message status() {
        if (selectedBlank().isEmpty()) {
            return Message.of("latin.ui.status.select");
        }
        return Message.of(pencil.get() ? "latin.ui.status.mark" : "latin.ui.status.entry");
    }

    @Override
    public Gesture gesture() {
        return Gesture.CLICK;
    }

    @Override
    public void put(List<Cell> stroke) {
        cursorMoved(stroke.get(0));
    }

    @Override
    public void cursorMoved(Cell cell) {
        endTyping();
        selected = cell;
        session.refresh();
    }

    /** The selected cell, unless it holds a given. */
    Optional<Cell> selectedBlank() {
        return selectedCell().filter(cell -> session.board().grid().get(cell) == LatinSquare.BLANK);
    }

    private Optional<Cell> selectedCell() {
        int order = session.board().order();
        return Optional.ofNullable(selected).filter(cell -> cell.isWithin(order, order));
    }

    /** Puts a symbol from the tool bar into the selected cell. */
    void enter(int symbol) {
        endTyping();
        selectedBlank().ifPresent(cell -> session.edit(withSymbol(session.board(), cell, symbol)));
    }

    /** A player fills the cells in any order, so the cursor stays. */
    @Override
    public boolean type(Cell cell, char key) {
        selected = cell;
        super.type(cell, key);
        session.refresh();
        return false;
    }

    @Override
    LatinSquare withSymbol(LatinSquare square, Cell cell, int symbol) {
        if (square.grid().get(cell) != LatinSquare.BLANK) {
            return square;
        }
        if (!pencil.get() || symbol == LatinSquare.BLANK) {
            return square.withPlayState(square.playState().withEntry(cell, symbol));
        }
        Set<Integer> marks = square.marksAt(cell);
        if (square.playState().entries().containsKey(cell)) {
            return square;
        }
        if (square.playState().autoMarks() && marks.equals(Set.of(symbol))) {
            // A blank without marks would show all its candidates again.
            notifications.showInfo(Message.of("latin.ui.lastMark"));
            return square;
        }
        return square.withMark(cell, symbol, !marks.contains(symbol));
    }

    @Override
    public void paintOverlay(Pen pen) {
        hints.paint(pen);
        int accent = pen.colour(ThemeColour.ACCENT);
        selectedCell()
                .ifPresent(cell -> pen.cell(
                        cell,
                        0,
                        0,
                        ShapeStyle.fill(Argb.withOpacity(accent, 0.1)).outlined(pen.colour(ThemeColour.TEXT), 3)));
    }

    @Override
    public boolean canHint() {
        return !session.board().withEntriesFilledIn().isComplete();
    }

    @Override
    public void hint() {
        endTyping();
        hints.advance();
    }

    @Override
    public void check() {
        hints.check();
    }

    @Override
    public boolean canRestart() {
        return session.board().playState().hasWork();
    }

    @Override
    public void restart() {
        endTyping();
        session.edit(session.board().withPlayState(PlayState.NONE.withPlaying(true)));
    }

    @Override
    public Optional<Verdict> verdict() {
        return Optional.of(progress(session.board().withEntriesFilledIn()));
    }

    private Verdict progress(LatinSquare filledIn) {
        List<Clash> clashes = filledIn.clashes();
        int entries = hints.wrongEntries().size();
        int marks = hints.wrongMarks().size();
        if (!clashes.isEmpty()) {
            return Verdict.impossible(
                    Message.of("latin.ui.clash"), clashes.get(0).describe());
        }
        if (entries > 0) {
            return Verdict.impossible(
                    Message.of("latin.ui.wrong", entries),
                    withDifficulty(Message.of("latin.ui.wrong.detail", entries)));
        }
        if (marks > 0) {
            return Verdict.impossible(
                    Message.of("latin.ui.wrongMarks", marks),
                    withDifficulty(Message.of("latin.ui.wrongMarks.detail", marks)));
        }
        return filledIn.blanks().isEmpty()
                ? Verdict.solved(Message.of("latin.ui.solved"), withDifficulty(Message.of("latin.verdict.full.detail")))
                : Verdict.undecided(
                        Message.of("latin.ui.toGo", filledIn.blanks().size()),
                        withDifficulty(Message.of("latin.ui.toGo.detail")));
    }

    private Message withDifficulty(Message detail) {
        if (difficulty.isEmpty() || !session.board().grid().equals(gradedGivens)) {
            gradedGivens = session.board().grid();
            difficulty = session.trace().difficultyOf(session.board());
        }
        return difficulty
                .map(known -> Message.of("latin.ui.withDifficulty", known.title(), detail))
                .orElse(detail);
    }
}
