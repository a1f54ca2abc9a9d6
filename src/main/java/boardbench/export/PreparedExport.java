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
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.SideFigure;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import boardbench.text.LimitedOutputStream;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An export that is laid out and ready to be previewed or written. */
public final class PreparedExport {
    private final ExportFormat format;
    private final ExportScope scope;
    private final OptionValues optionValues;
    private final ExportFonts exportFonts = new ExportFonts();
    private final List<Message> warnings = new ArrayList<>();
    private final PageBuilder pageBuilder;
    private String title;
    private List<Page> pages = List.of();
    private List<PrintLayout.FigureFile> figureFiles = List.of();

    /** The steps that the pages show; null for a book or a worksheet. */
    private @Nullable StepContent stepContent;

    private PreparedExport(ExportFormat format, ExportScope scope, OptionValues chosen, Message defaultTitle)
            throws BadInputException {
        this.format = format;
        this.scope = scope;
        optionValues = ExportOptions.withDefaults(chosen, scope);
        if (!ExportOptions.papers(scope).contains(optionValues.get(ExportOptions.PAPER))) {
            throw new BadInputException(Message.of("export.needsPaper"));
        }
        int size = optionValues.number(ExportOptions.SIZE);
        if (format == ExportFormat.GIF && size > GifWriter.maxSize()) {
            throw new BadInputException(Message.of("export.gifTooLarge", size, GifWriter.maxSize()));
        }
        PaperSize paper = ExportOptions.fitsPaperToPicture(optionValues)
                ? PaperSize.A4
                : optionValues.constant(ExportOptions.PAPER, PaperSize.class);
        pageBuilder = new PageBuilder(exportFonts, optionValues.constant(ExportOptions.PALETTE, Palette.class), paper);
        String userTitle = optionValues.get(ExportOptions.TITLE);
        title = userTitle.isBlank() ? Messages.format(defaultTitle) : userTitle;
    }

    /**
     * Lays out the selected board of a document, or all its boards for a book or a worksheet.
     *
     * @param solutionSupplier solves the selected board; it is not called for a book or a worksheet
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
        this(
                format,
                ExportScope.of(format, document.puzzle(), chosen),
                chosen,
                document.puzzle().title());
        if (scope.usesPrintLayout(document.puzzle())) {
            layOutBook(document, chosen, monitor);
        } else if (scope == ExportScope.WORKSHEET) {
            layOutWorksheet(Worksheet.of(document, TaskMonitor.DEFAULT_TIME_LIMIT, monitor), monitor);
        } else {
            layOutSteps(solutionSupplier.get(), variation, chosen, monitor);
        }
    }

    /** Lays out a worksheet whose exercises are already made, and may come from several documents. */
    public static PreparedExport of(Worksheet worksheet, OptionValues chosen, TaskMonitor monitor)
            throws BadInputException {
        PreparedExport export =
                new PreparedExport(ExportFormat.PDF, ExportScope.WORKSHEET, chosen, worksheet.defaultTitle());
        export.layOutWorksheet(worksheet, monitor);
        return export;
    }

    /** Lays out the puzzle's own print layout, as pages or as a file for each figure. */
    private <B> void layOutBook(Document<B> document, OptionValues chosen, TaskMonitor monitor)
            throws BadInputException {
        PrintLayout<B> layout = document.puzzle().printLayout().orElseThrow();
        boolean grid = layout.isGrid(chosen, chosen.has(ExportOptions.PER_PAGE));
        PrintLayout.Request request = new PrintLayout.Request(
                optionValues.get(ExportOptions.TITLE),
                optionValues.isOn(ExportOptions.RULERS),
                grid ? optionValues.number(ExportOptions.PER_PAGE) : 0,
                document.selected(),
                optionValues,
                pageBuilder,
                warnings::add);
        String ownTitle = request.title().isBlank() ? layout.documentTitle(document.boards(), request) : "";
        title = ownTitle.isEmpty() ? title : ownTitle;
        if (scope == ExportScope.BOOK) {
            pages = layout.pages(document.boards(), request, monitor);
        } else {
            figureFiles = layout.figureFiles(document.boards(), request, monitor);
            pages = figureFiles.stream().map(PrintLayout.FigureFile::page).toList();
        }
    }

    private void layOutWorksheet(Worksheet worksheet, TaskMonitor monitor) {
        warnings.addAll(worksheet.warnings());
        pages = new WorksheetLayout(worksheet, title, optionValues, pageBuilder).pages(monitor);
    }

    private void layOutSteps(Solution<?> solution, VariationPath variation, OptionValues chosen, TaskMonitor monitor)
            throws BadInputException {
        StepContent content = selectSteps(solution, variation);
        stepContent = content;
        content.selection().samplingNotice().ifPresent(warnings::add);
        for (SideFigure.Kind kind : SideFigure.Kind.values()) {
            Option.Flag flag = ExportOptions.including(kind);
            if (chosen.isOn(flag) && !content.includes(kind)) {
                warnings.add(Message.of("export.noFigure", flag.title()));
            }
        }
        if (scope == ExportScope.SLIDES) {
            pages = new SlideLayout(content, heading(content)).pages(monitor);
        } else if (format == ExportFormat.PDF && !ExportOptions.fitsPaperToPicture(optionValues)) {
            int perPage = scope == ExportScope.HANDOUT ? optionValues.number(ExportOptions.PER_PAGE) : 1;
            pages = new StepPageLayout(content).paperPages(perPage, monitor);
        } else {
            pages = new StepPageLayout(content).fittedPages(monitor);
        }
    }

    private StepContent selectSteps(Solution<?> solution, VariationPath variation) throws BadInputException {
        solution.requireShowable(optionValues);
        Trace trace = solution.trace(optionValues, variation);
        Verdict verdict = solution.verdict();
        boolean showsReason = verdict.kind() == Verdict.Kind.IMPOSSIBLE && !optionValues.has(ExportOptions.STEP);
        String reason = showsReason ? Messages.format(verdict.fullMessage()) : "";
        StepSelection selection = scope == ExportScope.STEP
                ? StepSelection.single(trace, optionValues)
                : StepSelection.range(trace, optionValues, optionValues.number(ExportOptions.FRAMES));
        if (scope == ExportScope.WEB_PAGE) {
            int limit = WebPageWriter.maxSteps(
                    new StepContent(trace, selection, optionValues, pageBuilder, reason), exportFonts);
            selection = StepSelection.range(
                    trace, optionValues, Math.min(limit, selection.steps().size()));
        }
        return new StepContent(trace, selection, optionValues, pageBuilder, reason);
    }

    /** Slides and web pages always have a heading, which is the puzzle's title if there is no better one. */
    private String heading(StepContent content) {
        return content.title().isEmpty() ? title : content.title();
    }

    /** How many pages, frames or files there are. */
    public int pageCount() {
        return pages.size();
    }

    /** The kinds of side figure that this export could include. */
    public Set<SideFigure.Kind> availableFigures() {
        return stepContent == null ? Set.of() : stepContent.availableFigures();
    }

    /** Warnings for the user: omitted steps, a missing font, or a warning from the puzzle's print layout. */
    public List<Message> warnings() {
        return Stream.concat(warnings.stream(), exportFonts.missingFontWarnings().stream())
                .toList();
    }

    /** The width of a page divided by its height. */
    public double aspectRatio(int page) {
        return pages.get(page).width() / pages.get(page).height();
    }

    /** Renders a page as an image whose longer side is {@code size} pixels. */
    public BufferedImage image(int page, int size) {
        return ImageSurface.paint(pages.get(page), size, background(), exportFonts);
    }

    /** Writes the file atomically: after a failure or cancellation, no partial file remains. */
    public void write(Path file, TaskMonitor monitor) throws IOException {
        write(file, 0, pages.size(), monitor);
    }

    /**
     * Writes each page as a file in a folder. The files are named {@code stem-N}, with the number of their step or
     * figure. The captions of figures are also listed in {@code stem-captions.txt}.
     */
    public void writeSeparateFiles(Path folder, String stem, TaskMonitor monitor) throws IOException {
        StringJoiner captions = new StringJoiner("\n");
        Files.createDirectories(folder);
        for (int page = 0; page < pages.size(); page++) {
            monitor.reportProgress((double) page / pages.size());
            String name = stem + "-" + fileNameEnding(page) + "." + format.suffix();
            write(folder.resolve(name), page, page + 1, monitor.child(TaskMonitor.DEFAULT_TIME_LIMIT));
            if (!figureFiles.isEmpty()) {
                captions.add(name + "\n" + description(page) + "\n");
            }
        }
        if (!figureFiles.isEmpty()) {
            AtomicFileWriter.write(
                    folder.resolve(stem + "-captions.txt"),
                    out -> out.write(captions.toString().getBytes(StandardCharsets.UTF_8)));
        }
    }

    /** The files that {@link #writeSeparateFiles} writes. */
    public List<Path> separateFiles(Path folder, String stem) {
        return Stream.concat(
                        IntStream.range(0, pages.size()).mapToObj(page -> fileNameEnding(page) + "." + format.suffix()),
                        figureFiles.isEmpty() ? Stream.empty() : Stream.of("captions.txt"))
                .map(ending -> folder.resolve(stem + "-" + ending))
                .toList();
    }

    private String fileNameEnding(int page) {
        if (stepContent == null) {
            return figureFiles.get(page).name();
        }
        StepSelection selection = stepContent.selection();
        return String.format(
                Locale.ROOT,
                "%0" + Integer.toString(selection.last()).length() + "d",
                selection.steps().get(page));
    }

    /** Writes the pages from {@code first} up to but not including {@code end}. */
    private void write(Path file, int first, int end, TaskMonitor monitor) throws IOException {
        int size = optionValues.number(ExportOptions.SIZE);
        AtomicFileWriter.write(file, raw -> {
            OutputStream out = new LimitedOutputStream(raw, Long.MAX_VALUE, monitor);
            switch (format) {
                case SVG ->
                    SvgSurface.write(pages.get(first), title, description(first), background(), exportFonts, out);
                case PNG ->
                    ImageSurface.writePng(new BandedImage(pages.get(first), size, background(), exportFonts), out);
                case PDF -> PdfWriter.write(pages.subList(first, end), title, background(), exportFonts, monitor, out);
                case GIF ->
                    GifWriter.write(
                            pageCount(),
                            page -> image(page, size),
                            optionValues.number(ExportOptions.SPEED),
                            monitor,
                            out);
                case HTML -> {
                    StepContent content = Objects.requireNonNull(stepContent);
                    new WebPageWriter(content, exportFonts, monitor).write(heading(content), monitor, out);
                }
            }
            monitor.throwIfCancelled();
        });
    }

    private String description(int page) {
        if (!figureFiles.isEmpty()) {
            return figureFiles.get(page).text();
        }
        return stepContent == null
                ? title
                : stepContent.caption(stepContent.steps().get(page));
    }

    private int background() {
        boolean transparent = optionValues.isOn(ExportOptions.TRANSPARENT)
                && (format == ExportFormat.SVG || format == ExportFormat.PNG);
        return transparent ? Argb.NONE : ThemeColour.PAGE.resolve(pageBuilder.palette());
    }
}
