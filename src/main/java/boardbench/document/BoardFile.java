package boardbench.document;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The {@code .board} format. {@code docs/files.md} describes it. */
public final class BoardFile {
    private static final int VERSION = 1;
    private static final String MAGIC = "boardbench";
    private static final String OPTION = "option";
    private static final String END = "end";

    private BoardFile() {}

    static boolean isOne(Text text) throws BadInputException {
        // A game record can be one enormous line, which is not worth splitting to find that out.
        if (text.content().indexOf('[') >= 0
                && !text.content()
                        .substring(0, Math.min(text.content().length(), 64))
                        .toLowerCase(Locale.ROOT)
                        .contains(MAGIC)) {
            return false;
        }
        Line first = new Lines(text).peek();
        return first != null && first.size() == 2 && first.text(0).equalsIgnoreCase(MAGIC) && first.isNumber(1);
    }

    public static <B> void write(Document<B> document, Sink out) throws IOException {
        out.field(MAGIC).field(VERSION).endLine();
        out.field("puzzle").field(document.puzzle().id()).endLine();
        out.field("format").field(document.format().id()).endLine();
        Choices usual =
                document.puzzle().format(document.format().id()).orElseThrow().choices();
        for (Option option : document.format().options()) {
            String value = document.format().choices().get(option);
            if (!usual.is(option, value)) {
                out.field(OPTION).field(option.name()).field(value).endLine();
            }
        }
        out.field("boards").field(document.boards().size()).endLine();
        out.field("selected").field(document.selected() + 1).endLine();
        for (B board : document.boards()) {
            out.endLine();
            document.puzzle().store(board, out);
        }
        out.endLine();
        out.field(END).endLine();
    }

    /** The puzzle that a file names. */
    static Puzzle<?> puzzleOf(Text text, List<Puzzle<?>> puzzles) throws BadInputException {
        return header(text, new Lines(text)).choice(1, puzzles, Puzzle::id);
    }

    static <B> Reading<B> read(Text text, Puzzle<B> puzzle) throws BadInputException {
        Lines in = new Lines(text);
        Line named = header(text, in);
        if (!named.text(1).equalsIgnoreCase(puzzle.id())) {
            throw named.error(1, Message.of("document.otherPuzzle", Line.quote(named.text(1)), puzzle.id()));
        }
        Format<B> format = in.next("format", 1).choice(1, puzzle.formats(), Format::id);
        while (in.nextIs(OPTION)) {
            Line line = in.next(OPTION, 2);
            Option option = line.choice(1, format.options(), Option::name);
            String value = option.parse(line.text(2)).orElseThrow(() -> line.expected(2, option.expected()));
            format = format.with(Choices.DEFAULTS.with(option, value));
        }
        int most = puzzle.comesInBatches() ? Integer.MAX_VALUE : 1;
        int count = in.next("boards", 1).integer(1, 1, most, Message.of("document.read.boards"));
        int selected = in.next("selected", 1).integer(1, 1, count, Message.of("document.read.selected"));
        List<B> boards = new ArrayList<>();
        while (boards.size() < count) {
            boards.add(puzzle.load(in));
        }
        in.next(END, 0);
        in.end();
        return new Reading<>(
                puzzle,
                format,
                boards,
                selected - 1,
                new Reading.Source(FileKind.BOARD.suffix(), text.charset(), true),
                in.warnings());
    }

    /** Checks the version and that the file is whole, and gives the line that names the puzzle. */
    private static Line header(Text text, Lines in) throws BadInputException {
        Line first = in.next(MAGIC, 1);
        if (first.value(1) > VERSION) {
            throw first.error(1, Message.of("document.newer", first.text(1), VERSION));
        }
        first.integer(1, 1, VERSION, Message.of("document.read.version"));
        requireEnd(text);
        return in.next("puzzle", 1);
    }

    /** A cut through a number would otherwise be reported as whatever the stump happens to break. */
    private static void requireEnd(Text text) throws BadInputException {
        String content = text.content();
        int lastLine = Math.max(content.lastIndexOf("\n>"), content.lastIndexOf("\r>")) + 1;
        // Quoted lines hold users' text, which is not for splitting, so only what follows them is searched.
        Lines in = new Lines(text.from(lastLine));
        if (lastLine > 0) {
            in.quoted(1);
        }
        while (in.peek() != null) {
            if (in.nextIs(END)) {
                return;
            }
            in.advance();
        }
        throw new BadInputException(new Problem(
                Message.of("board.read.cutShort", Message.of("document.read.end")),
                (int) content.lines().count(),
                0));
    }
}
