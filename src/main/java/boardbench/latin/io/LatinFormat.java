package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.puzzle.JudgeFormat;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.grid.GridParser;
import boardbench.text.grid.GridReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The judge formats for Latin squares. They all read the same input, and differ only in what they write. */
public enum LatinFormat implements JudgeFormat<LatinSquare> {
    PLAIN,
    /** Codeforces 1915B, whose input always starts with a count. */
    CODEFORCES,
    /** The answer is the whole square, even for a single {@code ?}. */
    GRID;

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<LatinSquare> read(LineReader in) throws BadInputException {
        return GridReader.read(in, gridParser().orElseThrow());
    }

    @Override
    public Optional<GridParser<LatinSquare>> gridParser() {
        return Optional.of(new LatinParser(this == CODEFORCES));
    }

    @Override
    public void write(List<LatinSquare> boards, FieldWriter out) throws IOException {
        if (boards.size() > 1 || this == CODEFORCES) {
            out.field(boards.size()).endLine();
        }
        for (LatinSquare square : boards) {
            writeRows(square, square.notation().compact() && out.separator() != FieldWriter.Separator.COMMA, out);
        }
    }

    public static void writeRows(LatinSquare square, boolean compact, FieldWriter out) throws IOException {
        for (int row = 0; row < square.order(); row++) {
            StringBuilder word = new StringBuilder();
            for (int column = 0; column < square.order(); column++) {
                if (compact) {
                    word.append(square.symbolName(square.at(row, column)));
                } else {
                    writeSymbol(square.notation(), square.at(row, column), out);
                }
            }
            if (compact) {
                out.field(word.toString());
            }
            out.endLine();
        }
    }

    /** Writes one symbol as a field. A name is quoted where it has to be. */
    static void writeSymbol(Notation notation, int symbol, FieldWriter out) throws IOException {
        if (notation.names().isEmpty() || symbol == LatinSquare.BLANK) {
            out.field(notation.symbolName(symbol));
        } else {
            out.textField(notation.symbolName(symbol));
        }
    }

    /** Whether the answer is only the missing symbol. With {@code wholeGrid}, it is always the whole square. */
    public static boolean isSingleSymbolAnswer(LatinSquare givens, boolean wholeGrid) {
        return givens.blanks().size() == 1 && givens.notation().questionMarkBlanks() && !wholeGrid;
    }

    /** Writes the answer in the notation of the givens: either the missing symbol or the whole completion. */
    public static void writeAnswer(LatinSquare givens, Grid completion, boolean wholeGrid, FieldWriter out)
            throws IOException {
        if (isSingleSymbolAnswer(givens, wholeGrid)) {
            Cell blank = givens.blanks().get(0);
            writeSymbol(givens.notation(), completion.get(blank), out);
            out.endLine();
        } else {
            writeRows(
                    new LatinSquare(completion, givens.notation()),
                    givens.notation().compact(),
                    out);
        }
    }
}
