package boardbench.export.layout;

import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Picture;
import boardbench.draw.TextDirection;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.draw.page.PageGrid;
import boardbench.draw.page.TextRun;
import boardbench.puzzle.Exercise;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Arranges captioned boards on pages, in equal boxes. Each section starts a new row under its heading. */
final class ExerciseGrid {
    /** Cells are never wider than this, so that a small board does not dwarf its neighbours. It is about 15 mm. */
    private static final double MAX_CELL_SIZE = 56;

    /** Smaller cells are drawn at this size and scaled down, so that their lines keep their proportions. */
    private static final double MIN_DRAWN_CELL_SIZE = 26;

    private static final double MAX_DRAWN_BOARD_SIZE = 720;
    private static final double CAPTION_ALLOWANCE = 18;
    private static final double SECTION_HEIGHT = 30;
    private static final double NOTE_INDENT = 14;

    private final List<Item> items;
    private final int perPage;
    private final LayoutBlock heading;
    private final PageBuilder pageBuilder;
    private final PageGrid grid;

    /**
     * One board with its texts, either an exercise or its answer.
     *
     * @param lead the start of the caption, in bold
     * @param section the heading of its section, or an empty string
     */
    record Item(
            String lead,
            String caption,
            BoardRenderer board,
            Exercise.Notes notes,
            String section,
            boolean sharesScale) {
        /** Items with the same key have cells of one size. */
        private Optional<Size> scaleKey() {
            return sharesScale
                    ? Optional.empty()
                    : Optional.of(
                            new Size(board.picture().rows(), board.picture().columns()));
        }
    }

    /** Chooses the rows and columns in which the boards are largest. The heading is repeated on every page. */
    ExerciseGrid(List<Item> items, int perPage, LayoutBlock heading, PageBuilder pageBuilder) {
        this.items = items;
        this.perPage = perPage;
        this.heading = heading;
        this.pageBuilder = pageBuilder;
        double height = pageBuilder.textHeight() - heading.height();
        PageGrid best = PageGrid.best(
                Math.min(perPage, items.size()),
                pageBuilder.textWidth(),
                height,
                each -> items.stream()
                        .mapToDouble(
                                item -> Math.log(largestCell(item, each.width(), each.height() - CAPTION_ALLOWANCE)))
                        .sum());
        long sections = items.stream()
                .map(Item::section)
                .filter(section -> !section.isEmpty())
                .distinct()
                .count();
        grid = PageGrid.of(
                best.rows(),
                best.columns(),
                pageBuilder.textWidth(),
                height - SECTION_HEIGHT * Math.min(sections, best.rows()));
    }

    /** About how wide the smallest cells are. */
    double smallestCell() {
        return items.stream()
                .mapToDouble(item -> largestCell(item, grid.width(), grid.height() - CAPTION_ALLOWANCE))
                .min()
                .orElseThrow();
    }

    List<LayoutBlock> pages(TaskMonitor monitor) {
        List<LayoutBlock> boxes = boxes(monitor);
        TextStyle style = pageBuilder.textStyle(15, true, ThemeColour.TEXT, TextStyle.Anchor.START);
        double rowHeight = grid.height() + grid.columnSpacing() - grid.width();
        List<List<LayoutBlock>> pages = new ArrayList<>();
        int slot = grid.count();
        int placed = 0;
        double top = 0;
        for (int i = 0; i < items.size(); i++) {
            String section = items.get(i).section();
            boolean startsSection = i > 0 && !section.equals(items.get(i - 1).section());
            slot += startsSection ? Math.floorMod(-slot, grid.columns()) : 0;
            if (slot == grid.count() || placed == perPage) {
                pages.add(new ArrayList<>(List.of(heading)));
                slot = 0;
                placed = 0;
                top = heading.height();
            } else if (slot % grid.columns() == 0) {
                top += rowHeight;
            }
            List<LayoutBlock> page = pages.get(pages.size() - 1);
            if ((startsSection || slot == 0) && !section.isEmpty()) {
                page.add(below(top, pageBuilder.line(section, style, pageBuilder.textWidth())));
                top += SECTION_HEIGHT;
            }
            page.add(below(top, boxes.get(i).indented(slot++ % grid.columns() * grid.columnSpacing())));
            placed++;
        }
        return pages.stream().map(LayoutBlock::overlay).toList();
    }

    private static LayoutBlock below(double top, LayoutBlock block) {
        return LayoutBlock.stack(List.of(LayoutBlock.space(top), block));
    }

    private List<LayoutBlock> boxes(TaskMonitor monitor) {
        List<LayoutBlock> captions = new ArrayList<>();
        List<LayoutBlock> notes = new ArrayList<>();
        Map<Optional<Size>, Double> cells = new HashMap<>();
        for (Item item : items) {
            monitor.throwIfCancelled();
            LayoutBlock above = caption(item);
            LayoutBlock under = LayoutBlock.stack(item.notes().layOut(pageBuilder, grid.width() - 2 * NOTE_INDENT, 9))
                    .indented(NOTE_INDENT);
            // However long the texts are, the board keeps half of its box.
            double textHeight = above.height() + under.height();
            double zoom = Math.min(1, grid.height() / 2 / textHeight);
            captions.add(centred(above, grid.width(), zoom));
            notes.add(centred(under, grid.width(), zoom));
            cells.merge(item.scaleKey(), largestCell(item, grid.width(), grid.height() - textHeight * zoom), Math::min);
        }
        return IntStream.range(0, items.size())
                .mapToObj(i -> LayoutBlock.stack(List.of(
                        captions.get(i),
                        board(items.get(i), cells.getOrDefault(items.get(i).scaleKey(), MAX_CELL_SIZE)),
                        notes.get(i))))
                .toList();
    }

    /** A caption of one line is centred. */
    private LayoutBlock caption(Item item) {
        double size = grid.columns() > 3 ? 10 : 12;
        TextStyle plain = pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.START);
        TextStyle bold = pageBuilder.textStyle(size, true, ThemeColour.TEXT, TextStyle.Anchor.START);
        List<LayoutBlock> lines =
                pageBuilder.paragraph(List.of(new TextRun(item.lead(), item.caption())), plain, grid.width());
        double spare =
                grid.width() - pageBuilder.width(item.lead() + " ", bold) - pageBuilder.width(item.caption(), plain);
        boolean centred = lines.size() == 1 && !TextDirection.isRightToLeft(item.caption());
        return LayoutBlock.stack(lines).indented(centred ? Math.max(0, spare / 2) : 0);
    }

    private LayoutBlock board(Item item, double cell) {
        Viewport view = item.board().viewportAtScale(Math.max(cell, minDrawnCell(item)));
        return centred(PageBuilder.board(item.board(), view), view.width(), cell / view.scale());
    }

    private LayoutBlock centred(LayoutBlock block, double width, double zoom) {
        return block.scaled(zoom).indented((grid.width() - width * zoom) / 2);
    }

    private static double minDrawnCell(Item item) {
        Picture picture = item.board().picture();
        return Math.min(MIN_DRAWN_CELL_SIZE, MAX_DRAWN_BOARD_SIZE / Math.max(picture.rows(), picture.columns()));
    }

    /** The size of the cells with which a board and its margins just fit an area. */
    private static double largestCell(Item item, double width, double height) {
        Viewport smallest = item.board().viewportAtScale(minDrawnCell(item));
        double zoom = Math.max(1e-3, Math.min(width / smallest.width(), height / smallest.height()));
        return zoom < 1
                ? smallest.scale() * zoom
                : Math.min(
                        MAX_CELL_SIZE,
                        Math.max(
                                smallest.scale(),
                                item.board().fit(width, height).scale()));
    }
}
