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
    private final ExportFormat format;
    private final OptionValues optionValues;
    private final ExportFonts exportFonts = new ExportFonts();
    private final List<Message> warnings = new ArrayList<>();
    private final PageBuilder pageBuilder;
    private final String title;
    private final String description;
    private final List<Page> pages;

    /**
     * Lays out the selected board of a document, or all its boards for a book.
     *
     * @param solutionSupplier solves the selected board; it is not called for a book
     * @param chosen the export options and the puzzle's view options
     */
    public <B> PreparedExport(
            ExportFormat format,
            Document<B> document,
            Supplier<Solution<?>> solutionSupplier,
            VariationPath variation,
            OptionValues chosen,
            TaskMonitor monitor)
            throws BadInputException {
        this.format = format;
        Puzzle<B> puzzle = document.puzzle();
        ExportScope scope = ExportScope.of(format, puzzle, chosen);
        optionValues = ExportOptions.withDefaults(chosen, scope);
        pageBuilder = new PageBuilder(
                exportFonts,
                optionValues.constant(ExportOptions.PALETTE, Palette.class),
                optionValues.constant(ExportOptions.PAPER, PaperSize.class));
        String userTitle = optionValues.get(ExportOptions.TITLE);
        title = userTitle.isBlank() ? Messages.format(puzzle.title()) : userTitle;
        if (scope == ExportScope.BOOK) {
            PrintLayout<B> printLayout =
                    puzzle.printLayout().orElseThrow(() -> badInput("export.noBook", puzzle.title()));
            description = Messages.format(printLayout.title());
            PrintLayout.Request request = new PrintLayout.Request(
                    userTitle,
                    optionValues.isOn(ExportOptions.RULERS),
                    optionValues.number(ExportOptions.PER_PAGE),
                    optionValues,
                    pageBuilder,
                    warnings::add);
            pages = printLayout.pages(document.boards(), request, monitor);
            return;
        }
        if (format == ExportFormat.GIF && optionValues.number(ExportOptions.SIZE) > GifWriter.maxSize()) {
            throw badInput("export.gifTooLarge", optionValues.number(ExportOptions.SIZE), GifWriter.maxSize());
        }
        Solution<?> solution = solutionSupplier.get();
        solution.requireShowable(optionValues);
        Trace trace = solution.trace(optionValues, variation);
        List<Integer> steps = scope == ExportScope.STEP ? List.of(selectedStep(trace)) : selectedSteps(trace);
        description = Messages.format(trace.caption(steps.get(steps.size() - 1)));
        Verdict verdict = solution.verdict();
        boolean showsReason = verdict.kind() == Verdict.Kind.IMPOSSIBLE && !optionValues.has(ExportOptions.STEP);
        StepPageLayout stepLayout = new StepPageLayout(
                trace, optionValues, pageBuilder, showsReason ? Messages.format(verdict.fullMessage()) : "");
        pages = format == ExportFormat.PDF
                ? stepLayout.paperPages(
                        steps, scope == ExportScope.STEP ? 1 : optionValues.number(ExportOptions.PER_PAGE), monitor)
                : stepLayout.fittedPages(steps, monitor);
    }

    private int selectedStep(Trace trace) throws BadInputException {
        return optionValues.has(ExportOptions.STEP)
                ? requireStep(trace, optionValues.number(ExportOptions.STEP))
                : trace.resultStep();
    }

    private static int requireStep(Trace trace, int step) throws BadInputException {
        if (step > trace.length()) {
            throw badInput("export.noStep", step, trace.length());
        }
        return step;
    }

    /**
     * The steps in the chosen ranges. If there are more than the frame limit, they are sampled evenly, including the
     * first and the last.
     */
    private List<Integer> selectedSteps(Trace trace) throws BadInputException {
        List<IntRange> ranges =
                optionValues.ranges(ExportOptions.STEPS).orElse(List.of(new IntRange(0, selectedStep(trace))));
        requireStep(trace, ranges.get(ranges.size() - 1).last());
        int total = ranges.stream().mapToInt(IntRange::size).sum();
        int count = Math.min(total, optionValues.number(ExportOptions.FRAMES));
        if (count < total) {
            warnings.add(Message.of("export.sampled", count, total));
        }
        return IntStream.range(0, count)
                .mapToObj(i -> nthStep(ranges, (int) Math.round(i * (total - 1.0) / Math.max(1, count - 1))))
                .toList();
    }

    private static int nthStep(List<IntRange> ranges, int index) {
        int range = 0;
        int remaining = index;
        while (remaining >= ranges.get(range).size()) {
            remaining -= ranges.get(range++).size();
        }
        return ranges.get(range).first() + remaining;
    }

    private static BadInputException badInput(String key, Object... arguments) {
        return new BadInputException(Message.of(key, arguments));
    }

    /** How many pages or frames there are. */
    public int pageCount() {
        return pages.size();
    }

    /** Warnings for the user: omitted steps, a missing font, or a warning from the puzzle's print layout. */
    public List<Message> warnings() {
        return Stream.concat(warnings.stream(), exportFonts.missingFontWarnings().stream())
                .toList();
    }

    /** Renders a page as an image whose longer side is {@code size} pixels. */
    public BufferedImage image(int page, int size) {
        return ImageSurface.paint(pages.get(page), size, background(), exportFonts);
    }

    /** Writes the file atomically: after a failure or cancellation, no partial file remains. */
    public void write(Path file, TaskMonitor monitor) throws IOException {
        int size = optionValues.number(ExportOptions.SIZE);
        AtomicFileWriter.write(file, raw -> {
            OutputStream out = new LimitedOutputStream(raw, Long.MAX_VALUE, monitor);
            switch (format) {
                case SVG -> SvgSurface.write(pages.get(0), title, description, background(), exportFonts, out);
                case PNG -> ImageSurface.writePng(new BandedImage(pages.get(0), size, background(), exportFonts), out);
                case PDF -> PdfWriter.write(pages, title, background(), exportFonts, monitor, out);
                case GIF ->
                    GifWriter.write(
                            pageCount(),
                            page -> image(page, size),
                            optionValues.number(ExportOptions.SPEED),
                            monitor,
                            out);
            }
            monitor.throwIfCancelled();
        });
    }

    private int background() {
        boolean transparent = optionValues.isOn(ExportOptions.TRANSPARENT)
                && (format == ExportFormat.SVG || format == ExportFormat.PNG);
        return transparent ? Argb.NONE : ThemeColour.PAGE.resolve(pageBuilder.palette());
    }
}
