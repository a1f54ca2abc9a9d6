package boardbench.export;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.board.text.CappedStream;
import boardbench.document.Document;
import boardbench.document.SafeFile;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Page;
import boardbench.draw.Palette;
import boardbench.draw.Paper;
import boardbench.draw.Press;
import boardbench.puzzle.Book;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Range;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An export that is laid out and ready to be previewed or written. */
public final class Exhibit {
    private final PictureKind kind;
    private final Choices choices;
    private final Typeface typeface = new Typeface();
    private final List<Message> remarks = new ArrayList<>();
    private final Press press;
    private final String title;
    private final String description;
    private final List<Page> pages;

    /**
     * Lays out the selected board of a document, or all its boards for a book.
     *
     * @param solving gives that board's solution, which a book does without
     * @param chosen the options of the export and those of the puzzle's view
     */
    public <B> Exhibit(
            PictureKind kind, Document<B> document, Supplier<Solution> solving, Choices chosen, Budget budget)
            throws BadInputException {
        this.kind = kind;
        Puzzle<B> puzzle = document.puzzle();
        Layout layout = Layout.of(kind, puzzle, chosen);
        choices = ExportOptions.completed(chosen, layout);
        press = new Press(
                typeface,
                choices.constant(ExportOptions.PALETTE, Palette.class),
                choices.constant(ExportOptions.PAPER, Paper.class));
        String given = choices.get(ExportOptions.TITLE);
        title = given.isBlank() ? Words.of(puzzle.title()) : given;
        if (layout == Layout.BOOK) {
            Book<B> book = puzzle.book().orElseThrow(() -> refusal("export.noBook", puzzle.title()));
            description = Words.of(book.title());
            Book.Order order = new Book.Order(
                    given,
                    choices.isOn(ExportOptions.RULERS),
                    choices.number(ExportOptions.PER_PAGE),
                    choices,
                    press,
                    remarks::add);
            pages = book.pages(document.boards(), order, budget);
            return;
        }
        Solution solution = solving.get();
        solution.requireShowable(choices);
        Trace trace = solution.trace(choices);
        List<Integer> steps = layout == Layout.STEP ? List.of(step(trace)) : steps(trace);
        description = Words.of(trace.sentence(steps.get(steps.size() - 1)));
        Verdict verdict = solution.verdict();
        boolean refuted = verdict.kind() == Verdict.Kind.IMPOSSIBLE && !choices.has(ExportOptions.STEP);
        Plates plates = new Plates(trace, choices, press, refuted ? Words.of(verdict.inFull()) : "");
        pages = kind == PictureKind.PDF
                ? plates.sheets(steps, layout == Layout.STEP ? 1 : choices.number(ExportOptions.PER_PAGE), budget)
                : plates.trimmed(steps, budget);
    }

    private int step(Trace trace) throws BadInputException {
        return choices.has(ExportOptions.STEP) ? within(trace, choices.number(ExportOptions.STEP)) : trace.resultStep();
    }

    private static int within(Trace trace, int step) throws BadInputException {
        if (step > trace.length()) {
            throw refusal("export.noStep", step, trace.length());
        }
        return step;
    }

    /** The steps of the chosen ranges, or as many as are allowed, spread evenly from their first to their last. */
    private List<Integer> steps(Trace trace) throws BadInputException {
        List<Range> ranges = choices.ranges(ExportOptions.STEPS).orElse(List.of(new Range(0, step(trace))));
        within(trace, ranges.get(ranges.size() - 1).last());
        int all = ranges.stream().mapToInt(Range::size).sum();
        int count = Math.min(all, choices.number(ExportOptions.FRAMES));
        if (count < all) {
            remarks.add(Message.of("export.sampled", count, all));
        }
        return IntStream.range(0, count)
                .mapToObj(i -> nth(ranges, (int) Math.round(i * (all - 1.0) / Math.max(1, count - 1))))
                .toList();
    }

    private static int nth(List<Range> ranges, int index) {
        int range = 0;
        int left = index;
        while (left >= ranges.get(range).size()) {
            left -= ranges.get(range++).size();
        }
        return ranges.get(range).first() + left;
    }

    private static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(Message.of(key, arguments));
    }

    /** How many pages or frames there are. */
    public int pages() {
        return pages.size();
    }

    /** What the user should know: that steps were left out, that a font is missing, or what a book warns of. */
    public List<Message> remarks() {
        return Stream.concat(remarks.stream(), typeface.lack().stream()).toList();
    }

    /** A page as dots, {@code size} of them along its longer side. */
    public BufferedImage image(int page, int size) {
        return ImageSurface.paint(pages.get(page), size, ground(), typeface);
    }

    /** Writes the file, whole or not at all. */
    public void write(Path file, Budget budget) throws IOException {
        int size = choices.number(ExportOptions.SIZE);
        SafeFile.write(file, raw -> {
            OutputStream out = new CappedStream(raw, Long.MAX_VALUE, budget);
            switch (kind) {
                case SVG -> SvgSurface.write(pages.get(0), title, description, ground(), typeface, out);
                case PNG -> ImageSurface.writePng(image(0, size), out);
                case PDF -> PdfFile.write(pages, title, ground(), typeface, budget, out);
                case GIF ->
                    GifFile.write(pages(), page -> image(page, size), choices.number(ExportOptions.SPEED), budget, out);
            }
            budget.stopIfCancelled();
        });
    }

    private int ground() {
        boolean transparent =
                choices.isOn(ExportOptions.TRANSPARENT) && (kind == PictureKind.SVG || kind == PictureKind.PNG);
        return transparent ? Argb.NONE : Ink.PAGE.in(press.palette());
    }
}
