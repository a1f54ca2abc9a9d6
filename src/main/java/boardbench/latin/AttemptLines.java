package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** An {@link Attempt} in a {@code .board} file. Rows, columns and symbols are all numbers from 1. */
final class AttemptLines {
    private AttemptLines() {}

    static void store(Square square, Sink out) throws IOException {
        Attempt attempt = square.attempt();
        if (attempt.playing()) {
            out.field("playing").endLine();
        }
        if (attempt.autoMarks()) {
            out.field("automarks").endLine();
        }
        for (Cell cell : square.blanks()) {
            Integer entry = attempt.entries().get(cell);
            if (entry != null) {
                out.field("entry")
                        .field(cell.row() + 1)
                        .field(cell.column() + 1)
                        .field(entry)
                        .endLine();
            }
            for (int mark : new TreeSet<>(attempt.marks().getOrDefault(cell, Set.of()))) {
                out.field("mark")
                        .field(cell.row() + 1)
                        .field(cell.column() + 1)
                        .field(mark)
                        .endLine();
            }
        }
    }

    static Square load(Square givens, Lines in) throws BadInputException {
        boolean playing = flag("playing", in);
        boolean autoMarks = flag("automarks", in);
        Map<Cell, Integer> entries = new HashMap<>();
        Map<Cell, Set<Integer>> marks = new HashMap<>();
        Message what = Message.of("puzzle.expected.number");
        while (in.nextIs("entry") || in.nextIs("mark")) {
            boolean entry = in.nextIs("entry");
            Line line = in.next(entry ? "entry" : "mark", 3);
            Cell cell = new Cell(
                    line.integer(1, 1, givens.order(), what) - 1, line.integer(2, 1, givens.order(), what) - 1);
            int symbol = line.integer(3, 1, givens.order(), what);
            if (givens.grid().get(cell) != Square.BLANK) {
                throw line.error(1, Message.of("latin.read.given"));
            } else if (entry) {
                entries.put(cell, symbol);
            } else {
                marks.computeIfAbsent(cell, none -> new HashSet<>()).add(symbol);
            }
        }
        return givens.with(new Attempt(playing, autoMarks, entries, marks));
    }

    private static boolean flag(String word, Lines in) throws BadInputException {
        return in.nextIs(word) && in.next(word, 0).size() == 1;
    }
}
