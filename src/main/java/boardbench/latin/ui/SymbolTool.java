package boardbench.latin.ui;

import boardbench.core.Cell;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.view.LatinTrace;
import boardbench.ui.session.Session;
import boardbench.ui.tool.BoardTool;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns clicks and keys into symbols. A subclass decides what a symbol does in a cell. */
abstract class SymbolTool implements BoardTool {
    final Session<LatinSquare, LatinTrace> session;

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

    SymbolTool(Session<LatinSquare, LatinTrace> session) {
        this.session = session;
    }

    abstract LatinSquare withSymbol(LatinSquare square, Cell cell, int symbol);

    /** Enters a symbol in the cells of a click or a drag. */
    void paint(List<Cell> stroke, int symbol) {
        LatinSquare before = session.board();
        session.edit(withSymbolEntered(before, stroke, symbol));
        // A user who clicks a cell and then types only meant to select it, so the next key replaces the click.
        pendingInput = stroke.size() == 1 ? new PendingInput(stroke.get(0), "", before, session.board()) : null;
    }

    /** Makes the next key start a new symbol. */
    void endTyping() {
        pendingInput = null;
        session.openDocument().endGesture();
    }

    @Override
    public void remove(List<Cell> stroke) {
        session.edit(withSymbolEntered(session.board(), stroke, LatinSquare.BLANK));
    }

    /** The cursor does not advance while another digit could still extend the number. */
    @Override
    public boolean type(Cell cell, char key) {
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
        return pendingInput == null;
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
        int next = (matches.indexOf(before.givenOrEntryAt(cell)) + 1) % matches.size();
        session.edit(withSymbolEntered(before, List.of(cell), matches.get(next)));
        return matches.size() == 1;
    }

    private LatinSquare withSymbolEntered(LatinSquare start, List<Cell> stroke, int symbol) {
        LatinSquare square = start;
        for (Cell cell : stroke) {
            square = withSymbol(square, cell, symbol);
        }
        return square;
    }
}
