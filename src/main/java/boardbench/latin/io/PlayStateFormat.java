package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads and writes a {@link PlayState} in a {@code .board} file. Rows, columns and symbols count from 1. */
public final class PlayStateFormat {
    private PlayStateFormat() {}

    public static void store(LatinSquare square, FieldWriter out) throws IOException {
        PlayState playState = square.playState();
        if (playState.playing()) {
            out.field("playing").endLine();
        }
        if (playState.autoMarks()) {
            out.field("automarks").endLine();
        }
        for (Cell cell : square.blanks()) {
            Integer entry = playState.entries().get(cell);
            if (entry != null) {
                writeSymbol("entry", cell, entry, out);
            }
            for (int mark : new TreeSet<>(playState.marks().getOrDefault(cell, Set.of()))) {
                writeSymbol("mark", cell, mark, out);
            }
        }
    }

    private static void writeSymbol(String keyword, Cell cell, int symbol, FieldWriter out) throws IOException {
        out.field(keyword).field(cell.row() + 1).field(cell.column() + 1);
        out.field(symbol).endLine();
    }

    public static LatinSquare load(LatinSquare givens, LineReader in) throws BadInputException {
        boolean playing = readFlag("playing", in);
        boolean autoMarks = readFlag("automarks", in);
        Map<Cell, Integer> entries = new HashMap<>();
        Map<Cell, Set<Integer>> marks = new HashMap<>();
        Message expected = Message.of("core.expected.number");
        while (in.nextIs("entry") || in.nextIs("mark")) {
            boolean entry = in.nextIs("entry");
            TokenizedLine line = in.nextKeywordLine(entry ? "entry" : "mark", 3);
            Cell cell = new Cell(
                    line.integer(1, 1, givens.order(), expected) - 1, line.integer(2, 1, givens.order(), expected) - 1);
            int symbol = line.integer(3, 1, givens.order(), expected);
            if (givens.grid().get(cell) != LatinSquare.BLANK) {
                throw line.error(1, Message.of("latin.read.given"));
            } else if (entry) {
                entries.put(cell, symbol);
            } else {
                marks.computeIfAbsent(cell, key -> new HashSet<>()).add(symbol);
            }
        }
        return givens.withPlayState(new PlayState(playing, autoMarks, entries, marks));
    }

    private static boolean readFlag(String keyword, LineReader in) throws BadInputException {
        return in.nextIs(keyword) && in.nextKeywordLine(keyword, 0).size() == 1;
    }
}
