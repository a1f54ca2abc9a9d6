package boardbench.latin;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.util.List;

/**
 * What became of a square.
 *
 * @param full the completed square; the givens alone unless the verdict is that it was solved
 * @param wholeGrid whether the answer is the whole square even for a single {@code ?}
 */
record Completion(Square givens, Square full, Verdict verdict, boolean wholeGrid) implements Solution {
    static Completion of(Square givens, boolean wholeGrid, Budget budget) {
        Message none = Message.of("latin.verdict.none");
        List<Clash> clashes = givens.clashes();
        if (!clashes.isEmpty()) {
            return new Completion(
                    givens, givens, Verdict.impossible(none, clashes.get(0).describe()), wholeGrid);
        }
        Search.Result result = Search.complete(givens, budget);
        if (result instanceof Search.Found found) {
            Square full = new Square(found.completion(), givens.notation());
            return new Completion(givens, full, solved(givens, full), wholeGrid);
        }
        Verdict verdict = result == Search.Failed.OUT_OF_TIME
                ? Verdict.undecided()
                : Verdict.impossible(none, Message.of("latin.verdict.none.searched"));
        return new Completion(givens, givens, verdict, wholeGrid);
    }

    private static Verdict solved(Square givens, Square full) {
        List<Cell> blanks = givens.blanks();
        if (blanks.isEmpty()) {
            return Verdict.solved(Message.of("latin.verdict.full"), Message.of("latin.verdict.full.detail"));
        }
        if (blanks.size() > 1) {
            Message detail = Message.of("latin.verdict.completed.detail", blanks.size());
            return Verdict.solved(Message.of("latin.verdict.completed"), detail);
        }
        Cell blank = blanks.get(0);
        String missing = full.name(full.grid().get(blank));
        boolean letters = givens.notation().alphabet() == Alphabet.LETTERS;
        return Verdict.solved(
                Message.of(letters ? "latin.verdict.letter" : "latin.verdict.number", missing),
                Message.of("latin.verdict.missing.detail", blank.row() + 1, blank.column() + 1, missing));
    }

    @Override
    public void write(Sink out) throws IOException {
        if (!verdict.isSolved()) {
            return;
        }
        List<Cell> blanks = givens.blanks();
        if (blanks.size() == 1 && givens.notation().asks() && !wholeGrid) {
            out.field(full.name(full.grid().get(blanks.get(0)))).endLine();
        } else {
            SquareFormat.writeRows(full, full.notation().compact(), out);
        }
    }

    @Override
    public Trace trace(Choices view) {
        return SquareTrace.of(this);
    }
}
