package boardbench.export;

import boardbench.core.TaskMonitor;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Picture;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.Page;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PageGrid;
import boardbench.i18n.Messages;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lays out the steps of a trace. Each step is a board with a title above it, and a legend and a caption below.
 *
 * @param reason why the board has no solution, or an empty string. It is shown in place of the caption unless the user
 *     has switched captions on or off.
 */
record StepPageLayout(Trace trace, OptionValues optionValues, PageBuilder pageBuilder, String reason) {
    private static final double MAX_BOARD_SIZE = 720;
    private static final double MAX_CELL_SIZE = 96;
    private static final double MIN_TEXT_WIDTH = 400;
    private static final double PADDING = 14;

    /** Text fills only this fraction of the available width, because an SVG viewer may substitute a wider font. */
    private static final double TEXT_WIDTH_FRACTION = 0.88;

    /**
     * One page per step. All pages have the same size, which is just large enough for the largest step. A picture can
     * hold a whole board, so a page keeps none and asks the trace for it when it is painted.
     */
    List<Page> fittedPages(List<Integer> steps, TaskMonitor monitor) {
        Picture first = picture(steps.get(0), steps.size());
        // Steps can be cropped differently, so the largest picture determines the page size.
        Viewport view = view(steps.stream()
                .map(step -> {
                    monitor.throwIfCancelled();
                    return picture(step, steps.size());
                })
                .max(Comparator.comparingLong(picture -> (long) picture.rows() * picture.columns()))
                .orElseThrow());
        LayoutBlock sampleText = LayoutBlock.stack(
                List.of(title(first, MIN_TEXT_WIDTH, 17), legendAndCaption(steps.get(0), MIN_TEXT_WIDTH, 14)));
        double width = sampleText.height() > 0 ? Math.max(MIN_TEXT_WIDTH, view.width()) : view.width();
        List<LayoutBlock> texts = new ArrayList<>();
        for (int step : steps) {
            monitor.throwIfCancelled();
            texts.add(legendAndCaption(step, width, 14));
        }
        LayoutBlock title = title(first, width, 17);
        double topPadding = title.height() > 0 ? PADDING : 0;
        double textHeight =
                texts.stream().mapToDouble(LayoutBlock::height).max().orElseThrow();
        double height =
                Math.ceil(topPadding + title.height() + view.height() + textHeight + (textHeight > 0 ? PADDING : 0));
        List<Page> pages = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            int step = steps.get(i);
            LayoutBlock text = texts.get(i);
            pages.add(new Page(width, height, surface -> {
                Picture picture = picture(step, steps.size());
                Viewport stepView =
                        view(picture).equals(view) ? view : renderer(picture).fit(view.width(), view.height());
                LayoutBlock board =
                        PageBuilder.board(renderer(picture), stepView).indented((width - view.width()) / 2);
                LayoutBlock.stack(List.of(title, board, text)).paint(surface, 0, topPadding);
            }));
        }
        return pages;
    }

    /** Paper-sized pages with {@code perPage} steps on each. */
    List<Page> paperPages(List<Integer> steps, int perPage, TaskMonitor monitor) {
        LayoutBlock title = title(picture(steps.get(0), steps.size()), pageBuilder.textWidth(), 18);
        PageGrid grid = PageGrid.of(perPage, pageBuilder.textWidth(), pageBuilder.textHeight() - title.height());
        double size = captionSize(perPage);
        List<LayoutBlock> texts = new ArrayList<>();
        for (int step : steps) {
            monitor.throwIfCancelled();
            LayoutBlock text = legendAndCaption(step, grid.width(), size);
            // The board keeps at least half of its box.
            texts.add(text.height() > grid.height() / 2 ? shrinkToHalfBox(text, grid) : text);
        }
        double boardHeight = grid.height()
                - texts.stream().mapToDouble(LayoutBlock::height).max().orElseThrow();
        List<LayoutBlock> blocks = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            int step = steps.get(i);
            LayoutBlock text = texts.get(i);
            blocks.add(new LayoutBlock(grid.height(), (surface, x, y) -> {
                LayoutBlock board =
                        pageBuilder.board(picture(step, steps.size()), hasRulers(), grid.width(), boardHeight);
                LayoutBlock.stack(List.of(board, text)).paint(surface, x, y);
            }));
        }
        return pageBuilder.pages(grid.paginate(title, blocks));
    }

    private static double captionSize(int perPage) {
        if (perPage <= 2) {
            return 14;
        }
        return perPage <= 6 ? 11 : 8.5;
    }

    private static LayoutBlock shrinkToHalfBox(LayoutBlock text, PageGrid grid) {
        double zoom = grid.height() / 2 / text.height();
        return text.scaled(zoom).indented(grid.width() * (1 - zoom) / 2);
    }

    private Picture picture(int step, int count) {
        return count == 1 ? trace.exportPicture(step) : trace.picture(step, 1);
    }

    private Viewport view(Picture picture) {
        double cell = Math.min(MAX_CELL_SIZE, MAX_BOARD_SIZE / Math.max(picture.rows(), picture.columns()));
        return renderer(picture).viewportAtScale(cell >= 5 ? Math.floor(cell) : cell);
    }

    private BoardRenderer renderer(Picture picture) {
        return new BoardRenderer(picture, pageBuilder.palette(), hasRulers());
    }

    private boolean hasRulers() {
        return optionValues.isOn(ExportOptions.RULERS);
    }

    private LayoutBlock title(Picture picture, double width, double size) {
        String title = optionValues.get(ExportOptions.TITLE);
        String text =
                title.isBlank() ? picture.defaultTitle().map(Messages::format).orElse("") : title;
        return centred(text, pageBuilder.textStyle(size, true, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE), width);
    }

    private LayoutBlock legendAndCaption(int step, double width, double size) {
        List<LayoutBlock> parts = new ArrayList<>();
        parts.add(LayoutBlock.stack(trace.legend(step, pageBuilder, width - 2 * PADDING, size))
                .indented(PADDING));
        if (optionValues.isOn(ExportOptions.CAPTIONS)) {
            TextStyle counter = pageBuilder.textStyle(size * 0.85, true, ThemeColour.MUTED, TextStyle.Anchor.MIDDLE);
            parts.add(centred(Messages.format("export.step", step, trace.length()), counter, width));
            TextStyle sentence = pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
            parts.add(centred(Messages.format(trace.caption(step)), sentence, width));
        } else if (!optionValues.has(ExportOptions.CAPTIONS)) {
            parts.add(centred(
                    reason, pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE), width));
        }
        return LayoutBlock.stack(parts);
    }

    private LayoutBlock centred(String text, TextStyle style, double width) {
        return LayoutBlock.stack(pageBuilder.paragraph(text, style, width * TEXT_WIDTH_FRACTION))
                .indented(width * (1 - TEXT_WIDTH_FRACTION) / 2);
    }
}
