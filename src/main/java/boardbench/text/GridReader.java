package boardbench.text;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads grids in a puzzle's own notation or in that of another tool: a matrix, a labelled spreadsheet, or rows that share
 * a line. A text that the puzzle's own notation explains without a warning is always read in that notation.
 */
public final class GridReader<B> {
    private final GridParser<B> parser;
    private final String text;

    private GridReader(GridParser<B> parser, String text) {
        this.parser = parser;
        this.text = text;
    }

    private interface Reading<B> {
        List<B> read(LineReader in) throws BadInputException;
    }

    /** The outcome of one reading: boards, an error, or neither if the text is not in that notation at all. */
    private record Attempt<B>(List<B> boards, @Nullable BadInputException error, LineReader reader) {
        boolean succeeded() {
            return !boards.isEmpty();
        }
    }

    public static <B> List<B> read(LineReader in, GridParser<B> parser) throws BadInputException {
        Attempt<B> chosen = new GridReader<>(parser, in.text()).choose();
        if (chosen.error() != null) {
            throw chosen.error();
        }
        in.adopt(chosen.reader());
        return chosen.boards();
    }

    private Attempt<B> choose() {
        Attempt<B> matrices = attempt(text, this::readMatrices);
        if (matrices.succeeded()) {
            return matrices;
        }
        Attempt<B> lines = chooseLines();
        return lines.succeeded() || matrices.error() == null ? lines : matrices;
    }

    private Attempt<B> chooseLines() {
        Attempt<B> plain = attempt(text, parser::readPlain);
        if (isPlausible(plain) && plain.reader().warnings().isEmpty()) {
            return plain;
        }
        List<TokenizedLine> rows = Tables.rowsOf(text);
        Attempt<B> named = attempt(text, in -> parser.readNamed(rows, in));
        if (isPlausible(named)
                && (!plain.succeeded() || named.reader().warnings().isEmpty())) {
            return named;
        }
        Attempt<B> labelled = attempt(text, in -> readLabelled(rows, in));
        // The first row and column of a faulty square of names look like labels too, but then its corner is not empty.
        boolean faultyNames = named.error() != null && rows.get(0).length(0) > 0;
        if (labelled.succeeded() || (labelled.error() != null && !named.succeeded() && !faultyNames)) {
            return labelled;
        }
        Attempt<B> oneLine = attempt(Tables.splitSharedLine(text).orElse(""), parser::readPlain);
        Attempt<B> belowHeader = attempt(text, in -> readBelowHeader(rows, in));
        return Stream.of(oneLine, plain, named, belowHeader)
                .filter(Attempt::succeeded)
                .findFirst()
                .orElse(named.error() == null ? plain : named);
    }

    private Attempt<B> attempt(String source, Reading<B> reading) {
        LineReader in = new LineReader(source);
        in.skipComments(parser::isHashComment);
        try {
            return new Attempt<>(reading.read(in), null, in);
        } catch (BadInputException e) {
            return new Attempt<>(List.of(), e, in);
        }
    }

    private boolean isPlausible(Attempt<B> attempt) {
        for (B board : attempt.boards()) {
            if (!parser.isPlausible(board)) {
                return false;
            }
        }
        return attempt.succeeded();
    }

    private List<B> readMatrices(LineReader in) throws BadInputException {
        List<B> boards = new ArrayList<>();
        MatrixScanner.scan(in, parser.readsListsAfterText(), rows -> boards.add(readMatrix(rows, in)));
        return boards;
    }

    /** A LaTeX table or a list of lists may have labels too. */
    private B readMatrix(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        Attempt<B> whole = attempt(text, reader -> List.of(parser.readTable(rows, reader)));
        Attempt<B> labelled = isPlausible(whole) ? whole : attempt(text, reader -> readLabelled(rows, reader));
        Attempt<B> chosen = labelled.succeeded() ? labelled : whole;
        if (chosen.error() != null) {
            throw chosen.error();
        }
        in.adopt(chosen.reader());
        return chosen.boards().get(0);
    }

    private List<B> readLabelled(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        List<B> boards = new ArrayList<>();
        for (List<TokenizedLine> table : Tables.withoutLabels(rows, in)) {
            boards.add(parser.readTable(table, in));
        }
        return boards;
    }

    private List<B> readBelowHeader(List<TokenizedLine> rows, LineReader in) throws BadInputException {
        if (rows.size() < 3
                || !Tables.isNumbering(rows.get(0).texts())
                || rows.get(0).size() != rows.get(1).size()) {
            return List.of();
        }
        in.warn(rows.get(0), Message.of("core.read.skipped", rows.get(0).toQuotedMessage()));
        in.markAsFallback();
        return List.of(parser.readTable(rows.subList(1, rows.size()), in));
    }
}
