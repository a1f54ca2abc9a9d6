package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.model.PlayState;
import boardbench.latin.view.LatinTrace;
import boardbench.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;

/** Turns clicks and keys into givens in Edit mode, and into entries or pencil marks in Play mode. */
final class SymbolEntry {
    private final Session<LatinSquare, LatinTrace> session;
    private final ObservableBooleanValue pencil;

    /** The last click or partly typed number, which the next key may still replace. */
    private @Nullable PendingInput pendingInput;

    private record PendingInput(Cell cell, String digits, LatinSquare before, LatinSquare after) {
        /** Whether the key replaces the click or extends the number, with no other edit in between. */
        boolean isContinuedBy(Cell target, char key, LatinSquare current) {
            if (!cell.equals(target) || !after.equals(current)) {
                return false;
            }
            Alphabet alphabet = current.notation().alphabet();
            return digits.isEmpty() || alphabet.parseSymbol(digits + key, current.order()) != LatinSquare.BLANK;
        }
    }

    SymbolEntry(Session<LatinSquare, LatinTrace> session, ObservableBooleanValue pencil) {
        this.session = session;
        this.pencil = pencil;
    }

    void put(List<Cell> stroke, int symbol) {
        LatinSquare before = session.board();
        session.edit(withSymbolEntered(before, stroke, symbol));
        // A user who clicks a cell and then types only meant to select it, so the next key replaces the click.
        pendingInput = stroke.size() == 1 ? new PendingInput(stroke.get(0), "", before, session.board()) : null;
    }

    void remove(List<Cell> stroke) {
        session.edit(withSymbolEntered(session.board(), stroke, LatinSquare.BLANK));
    }

    /** The cursor does not advance while another digit could still extend the number. */
    boolean type(Cell cell, char key) {
        LatinSquare square = session.board();
        Alphabet alphabet = square.notation().alphabet();
        if (alphabet == Alphabet.WORDS && Character.isLetter(key)) {
            return typeInitial(cell, key);
        }
        PendingInput continued =
                pendingInput != null && pendingInput.isContinuedBy(cell, key, square) ? pendingInput : null;
        String text = (continued == null ? "" : continued.digits()) + key;
        int symbol = alphabet.parseSymbol(text, square.order());
        if (symbol == LatinSquare.BLANK && !Notation.isBlankMark(key)) {
            return false;
        }
        LatinSquare before = continued == null ? square : continued.before();
        if (text.length() == 1) {
            session.openDocument().beginGesture();
        }
        session.edit(withSymbolEntered(before, List.of(cell), symbol));
        boolean canBeExtended = alphabet.parseSymbol(text + "0", square.order()) != LatinSquare.BLANK;
        pendingInput = canBeExtended ? new PendingInput(cell, text, before, session.board()) : null;
        if (pendingInput == null) {
            session.openDocument().endGesture();
        }
        return pendingInput == null && !square.playState().playing();
    }

    /** Enters the name that starts with a letter. Where several do, the same key steps through them. */
    private boolean typeInitial(Cell cell, char key) {
        LatinSquare square = session.board();
        List<Integer> matches = IntStream.rangeClosed(1, square.order())
                .filter(symbol -> square.symbolName(symbol).regionMatches(true, 0, String.valueOf(key), 0, 1))
                .boxed()
                .toList();
        if (matches.isEmpty()) {
            return false;
        }
        boolean replacesClick = pendingInput != null
                && pendingInput.digits().isEmpty()
                && pendingInput.isContinuedBy(cell, key, square);
        LatinSquare before =
                replacesClick ? Objects.requireNonNull(pendingInput).before() : square;
        pendingInput = null;
        int next = (matches.indexOf(before.withEntriesFilledIn().grid().get(cell)) + 1) % matches.size();
        session.edit(withSymbolEntered(before, List.of(cell), matches.get(next)));
        return matches.size() == 1 && !square.playState().playing();
    }

    private LatinSquare withSymbolEntered(LatinSquare start, List<Cell> stroke, int symbol) {
        LatinSquare square = start;
        for (Cell cell : stroke) {
            PlayState playState = square.playState();
            if (!playState.playing()) {
                square = square.with(cell, symbol);
            } else if (square.grid().get(cell) == LatinSquare.BLANK) {
                boolean isPencilMark = pencil.get() && symbol != LatinSquare.BLANK;
                if (!isPencilMark) {
                    square = square.withPlayState(playState.withEntry(cell, symbol));
                } else if (!playState.entries().containsKey(cell)) {
                    square = square.withPlayState(
                            square.playStateWithEditableMarks().withMarkToggled(cell, symbol));
                }
            }
        }
        return square;
    }
}
