package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.AtomicFileWriter;
import boardbench.document.FileNames;
import boardbench.draw.Argb;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.Page;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFonts;
import boardbench.export.format.ExportFormat;
import boardbench.export.format.ImageSurface;
import boardbench.export.format.PdfWriter;
import boardbench.export.format.PngWriter;
import boardbench.export.format.SvgSurface;
import boardbench.export.format.WebPageWriter;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.SideFigure;
import boardbench.text.LimitedOutputStream;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An export that its {@link ExportLayout} has filled with pages and files, ready to be previewed or written. */
public final class PreparedExport {
    private final ExportLayout layout;
    private final String title;
    private final List<Page> pages = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();
    private final Set<SideFigure.Kind> availableFigures = new HashSet<>();

    /** The files by what follows the target's stem in their names. The empty string stands for the target itself. */
    private final Map<String, FileContent> files = new LinkedHashMap<>();

    /** What the names of the current board's files have after the stem, or an empty string if there is one board. */
    private String boardEnding = "";

    private String boardTitle = "";
    private final List<Function<TaskMonitor, WebPageWriter.Board>> webBoards = new ArrayList<>();

    interface FileContent {
        /** Writes a file. {@code stem} is how the names of all files of the export start. */
        void writeTo(OutputStream out, String stem, TaskMonitor monitor) throws IOException;
    }

    PreparedExport(ExportLayout layout, Message defaultTitle) throws BadInputException {
        this.layout = layout;
        String chosenTitle = layout.values.get(ExportOptions.TITLE);
        title = chosenTitle.isBlank() ? Messages.format(defaultTitle) : chosenTitle;
        if (!layout.papers().contains(layout.values.get(ExportOptions.PAPER))) {
            throw new BadInputException(Message.of("export.needsPaper"));
        }
    }

    String title() {
        return title;
    }

    void warn(Message warning) {
        warnings.add(warning);
    }

    /** Adds a file, and the pages that show it in a preview. */
    void addFile(String nameEnding, List<Page> shown, FileContent content) {
        pages.addAll(shown);
        boolean needsSuffix = nameEnding.isEmpty() && !boardEnding.isEmpty();
        files.put(boardEnding + (needsSuffix ? "." + layout.format.suffix() : nameEnding), content);
    }

    /** Gives the files that are added from now on a board's number and the letters and digits of its name. */
    void beginBoard(int number, int count, String name, String shownName) {
        boardTitle = shownName;
        String words = name.replaceAll("[^\\p{L}\\p{N}]+", "-").replaceFirst("^(.{0,40}).*", "$1");
        String padded = String.format(Locale.ROOT, "%0" + String.valueOf(count).length() + "d", number);
        boardEnding = ("-" + padded + "-" + words).replaceAll("-+", "-").replaceFirst("-$", "");
    }

    /** Adds pages to the export, which is one PDF. */
    void addPdf(List<Page> added) {
        pages.addAll(added);
        if (!boardTitle.isEmpty()) {
            pages.set(
                    pages.size() - added.size(),
                    added.get(0).withBookmarks(List.of(new Page.Bookmark(boardTitle, false))));
        }
        files.put("", (out, stem, monitor) -> PdfWriter.write(pages, title, background(), layout.fonts, monitor, out));
    }

    /** The name of the current board, or an empty string if there is only one. */
    String boardTitle() {
        return boardTitle;
    }

    /** Adds a board to the export, which is one web page. */
    void addToWebPage(List<Page> shown, Map<String, String> texts, Function<TaskMonitor, WebPageWriter.Board> board) {
        pages.addAll(shown);
        webBoards.add(board);
        files.put(
                "",
                (out, stem, monitor) -> new WebPageWriter(
                                webBoards.stream()
                                        .map(each -> each.apply(monitor))
                                        .toList(),
                                layout.pageBuilder.palette(),
                                layout.fonts)
                        .write(texts, monitor, out));
    }

    /** Adds a page as an SVG, PNG or PDF file of its own. Its name is empty if it is the only one. */
    void addPicture(String name, Page page, Supplier<String> description) {
        if (name.isEmpty() && layout.format == ExportFormat.PDF) {
            addPdf(List.of(page));
            return;
        }
        int size = layout.values.get(ExportOptions.SIZE);
        ExportFonts fonts = layout.fonts;
        String ending = name.isEmpty() ? "" : "-" + name + "." + layout.format.suffix();
        addFile(ending, List.of(page), (out, stem, monitor) -> {
            switch (layout.format) {
                case SVG -> SvgSurface.write(page, title, description.get(), background(), fonts, out);
                case PNG -> PngWriter.write(page, size, background(), fonts, out);
                default -> PdfWriter.write(List.of(page), title, background(), fonts, monitor, out);
            }
        });
    }

    /** How many pages, frames or files there are. */
    public int pageCount() {
        return pages.size();
    }

    /** The kinds of side figure that this export could include. */
    public Set<SideFigure.Kind> availableFigures() {
        return availableFigures;
    }

    /** Warnings for the user: omitted steps, a missing font, or a warning from the puzzle's print layout. */
    public List<Message> warnings() {
        return Stream.concat(warnings.stream().distinct(), layout.fonts.missingFontWarnings().stream())
                .toList();
    }

    /** The width of a page divided by its height. */
    public double aspectRatio(int page) {
        return pages.get(page).width() / pages.get(page).height();
    }

    /** Renders a page as an image whose longer side is {@code size} pixels. */
    public BufferedImage image(int page, int size) {
        return ImageSurface.paint(pages.get(page), size, background(), layout.fonts);
    }

    /** The files that are written for a target: the target itself, or separate files beside it that share its stem. */
    public List<Path> paths(Path target) {
        return files.keySet().stream()
                .map(ending -> ending.isEmpty() ? target : target.resolveSibling(FileNames.stem(target) + ending))
                .toList();
    }

    /** Writes each file atomically: after a failure or cancellation, no partial file remains. */
    public void write(Path target, TaskMonitor monitor) throws IOException {
        List<Path> paths = paths(target);
        int done = 0;
        for (FileContent content : files.values()) {
            monitor.reportProgress((double) done / paths.size());
            TaskMonitor own = paths.size() == 1 ? monitor : monitor.child(TaskMonitor.DEFAULT_TIME_LIMIT);
            AtomicFileWriter.write(paths.get(done++), out -> {
                content.writeTo(new LimitedOutputStream(out, Long.MAX_VALUE, own), FileNames.stem(target), own);
                own.throwIfCancelled();
            });
        }
    }

    private int background() {
        boolean transparent = layout.offers(ExportOptions.TRANSPARENT) && layout.values.get(ExportOptions.TRANSPARENT);
        return transparent ? Argb.NONE : ThemeColour.PAGE.resolve(layout.pageBuilder.palette());
    }
}
