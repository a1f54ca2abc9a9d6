package boardbench.export;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.core.VariationPath;
import boardbench.document.AtomicFileWriter;
import boardbench.document.Document;
import boardbench.draw.Argb;
import boardbench.draw.Palette;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PaperSize;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.IntRange;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import boardbench.text.LimitedOutputStream;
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
public final class PreparedExport {
    private final ExportFormat kind;
    private final OptionValues optionValues;
    private final ExportFonts exportFonts = new ExportFonts();
    private final List<Message> remarks = new ArrayList<>();
    private final PageBuilder pageBuilder;
    private final String title;
    private final String description;
    private final List<Page> pages;

    /**
     * Lays out the selected board of a document, or all its boards for a book.
     *
     * @param solving gives that board's solution, which a book does without
     * @param chosen the options of the export and those of the puzzle's view
     */
    public <B> PreparedExport(
            ExportFormat kind,
            Document<B> document,
            Supplier<Solution<?>> solving,
            VariationPath variation,
            OptionValues chosen,
            TaskMonitor monitor)
            throws BadInputException {
        this.kind = kind;
        Puzzle<B> puzzle = document.puzzle();
        ExportScope layout = ExportScope.of(kind, puzzle, chosen);
        optionValues = ExportOptions.completed(chosen, layout);
        pageBuilder = new PageBuilder(
                exportFonts,
                optionValues.constant(ExportOptions.PALETTE, Palette.class),
                optionValues.constant(ExportOptions.PAPER, PaperSize.class));
        String given = optionValues.get(ExportOptions.TITLE);
        title = given.isBlank() ? Messages.format(puzzle.title()) : given;
        if (layout == ExportScope.BOOK) {
            PrintLayout<B> book = puzzle.printLayout().orElseThrow(() -> badInput("export.noBook", puzzle.title()));
            description = Messages.format(book.title());
            PrintLayout.Request order = new PrintLayout.Request(
                    given,
                    optionValues.isOn(ExportOptions.RULERS),
                    optionValues.number(ExportOptions.PER_PAGE),
                    optionValues,
                    pageBuilder,
                    remarks::add);
            pages = book.pages(document.boards(), order, monitor);
            return;
        }
        Solution<?> solution = solving.get();
        solution.requireShowable(optionValues);
        Trace trace = solution.trace(optionValues, variation);
        List<Integer> steps = layout == ExportScope.STEP ? List.of(step(trace)) : steps(trace);
        description = Messages.format(trace.caption(steps.get(steps.size() - 1)));
        Verdict verdict = solution.verdict();
        boolean refuted = verdict.kind() == Verdict.Kind.IMPOSSIBLE && !optionValues.has(ExportOptions.STEP);
        StepPageLayout plates = new StepPageLayout(
                trace, optionValues, pageBuilder, refuted ? Messages.format(verdict.fullMessage()) : "");
        pages = kind == ExportFormat.PDF
                ? plates.sheets(
                        steps, layout == ExportScope.STEP ? 1 : optionValues.number(ExportOptions.PER_PAGE), monitor)
                : plates.trimmed(steps, monitor);
    }

    private int step(Trace trace) throws BadInputException {
        return optionValues.has(ExportOptions.STEP)
                ? within(trace, optionValues.number(ExportOptions.STEP))
                : trace.resultStep();
    }

    private static int within(Trace trace, int step) throws BadInputException {
        if (step > trace.length()) {
            throw badInput("export.noStep", step, trace.length());
        }
        return step;
    }

    /** The steps of the chosen ranges, or as many as are allowed, spread evenly from their first to their last. */
    private List<Integer> steps(Trace trace) throws BadInputException {
        List<IntRange> ranges = optionValues.ranges(ExportOptions.STEPS).orElse(List.of(new IntRange(0, step(trace))));
        within(trace, ranges.get(ranges.size() - 1).last());
        int all = ranges.stream().mapToInt(IntRange::size).sum();
        int count = Math.min(all, optionValues.number(ExportOptions.FRAMES));
        if (count < all) {
            remarks.add(Message.of("export.sampled", count, all));
        }
        return IntStream.range(0, count)
                .mapToObj(i -> nth(ranges, (int) Math.round(i * (all - 1.0) / Math.max(1, count - 1))))
                .toList();
    }

    private static int nth(List<IntRange> ranges, int index) {
        int range = 0;
        int left = index;
        while (left >= ranges.get(range).size()) {
            left -= ranges.get(range++).size();
        }
        return ranges.get(range).first() + left;
    }

    private static BadInputException badInput(String key, Object... arguments) {
        return new BadInputException(Message.of(key, arguments));
    }

    /** How many pages or frames there are. */
    public int pages() {
        return pages.size();
    }

    /** What the user should know: that steps were left out, that a font is missing, or what a book warns of. */
    public List<Message> remarks() {
        return Stream.concat(remarks.stream(), exportFonts.lack().stream()).toList();
    }

    /** A page as dots, {@code size} of them along its longer side. */
    public BufferedImage image(int page, int size) {
        return ImageSurface.paint(pages.get(page), size, background(), exportFonts);
    }

    /** Writes the file, whole or not at all. */
    public void write(Path file, TaskMonitor monitor) throws IOException {
        int size = optionValues.number(ExportOptions.SIZE);
        AtomicFileWriter.write(file, raw -> {
            OutputStream out = new LimitedOutputStream(raw, Long.MAX_VALUE, monitor);
            switch (kind) {
                case SVG -> SvgSurface.write(pages.get(0), title, description, background(), exportFonts, out);
                case PNG -> ImageSurface.writePng(image(0, size), out);
                case PDF -> PdfWriter.write(pages, title, background(), exportFonts, monitor, out);
                case GIF ->
                    GifWriter.write(
                            pages(), page -> image(page, size), optionValues.number(ExportOptions.SPEED), monitor, out);
            }
            monitor.throwIfCancelled();
        });
    }

    private int background() {
        boolean transparent =
                optionValues.isOn(ExportOptions.TRANSPARENT) && (kind == ExportFormat.SVG || kind == ExportFormat.PNG);
        return transparent ? Argb.NONE : ThemeColour.PAGE.resolve(pageBuilder.palette());
    }
}
