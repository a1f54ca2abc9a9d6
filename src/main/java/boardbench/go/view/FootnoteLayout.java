package boardbench.go.view;

import boardbench.draw.Palette;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;

/** Lays out footnotes as lines of small stones and words. A footnote wraps only if it is longer than a line. */
public final class FootnoteLayout {
    private static final double STONE_TO_TEXT_RATIO = 1.85;

    private final PageBuilder pageBuilder;
    private final double width;
    private final double stoneSize;
    private final TextStyle textStyle;
    private final List<LayoutBlock> lines = new ArrayList<>();
    private List<LayoutBlock> line = new ArrayList<>();
    private double usedWidth;

    private record Item(double width, LayoutBlock block) {}

    private FootnoteLayout(PageBuilder pageBuilder, double width, double size) {
        this.pageBuilder = pageBuilder;
        this.width = width;
        stoneSize = size * STONE_TO_TEXT_RATIO;
        textStyle = pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
    }

    public static List<LayoutBlock> of(
            List<Footnote> footnotes, boolean equations, PageBuilder pageBuilder, double width, double size) {
        return of(footnotes, List.of(), equations, pageBuilder, width, size);
    }

    public static List<LayoutBlock> of(
            List<Footnote> footnotes,
            List<MarkNote> marks,
            boolean equations,
            PageBuilder pageBuilder,
            double width,
            double size) {
        FootnoteLayout layout = new FootnoteLayout(pageBuilder, width, size);
        footnotes.forEach(footnote -> layout.add(
                equations && !footnote.pointName().isEmpty()
                        ? layout.equation(footnote)
                        : layout.inBookStyle(footnote)));
        marks.forEach(note -> layout.add(layout.markNote(note)));
        layout.endLine();
        return layout.lines;
    }

    private List<Item> inBookStyle(Footnote footnote) {
        List<Item> items =
                new ArrayList<>(footnote.moves().stream().map(this::stone).toList());
        if (footnote.pointName().isEmpty()) {
            items.add(word(Message.of(footnote.point() == null ? "go.note.pass" : "go.note.elsewhere")));
        } else {
            items.addAll(List.of(word(Message.of("go.note.at")), target(footnote)));
        }
        return items;
    }

    private List<Item> equation(Footnote footnote) {
        List<Item> items = new ArrayList<>(List.of(target(footnote)));
        footnote.moves().forEach(move -> items.addAll(List.of(word("="), stone(move))));
        return items;
    }

    private List<Item> markNote(MarkNote note) {
        Item shape = new Item(
                0.8 * stoneSize,
                new LayoutBlock(
                        stoneSize,
                        (surface, x, y) ->
                                NodeMarks.paint(pen(surface, x, y), note.mark(), 0.4, 0.5, 1, textStyle.colour())));
        List<Item> items = new ArrayList<>(
                List.of(note.mark().label().isEmpty() ? shape : word(note.mark().label()), word("=")));
        note.stones().forEach(marked -> items.add(stone(marked)));
        return items;
    }

    private Pen pen(Surface surface, double x, double y) {
        return new Pen(
                surface, new Viewport(x + stoneSize, y + stoneSize, stoneSize, x, y), pageBuilder.palette(), 1, 1);
    }

    private Item word(Message message) {
        return word(pageBuilder.measurer().format(message));
    }

    private Item target(Footnote footnote) {
        PrintedStone target = footnote.target();
        return target == null ? word(footnote.pointName()) : stone(target);
    }

    private Item stone(PrintedStone printed) {
        return new Item(stoneSize + 1, new LayoutBlock(stoneSize, (surface, x, y) -> {
            Pen pen = pen(surface, x, y);
            // A black stone would vanish on a dark page.
            if (pageBuilder.palette() == Palette.DARK) {
                pen.disc(0.5, 0.5, 0.52, ShapeStyle.fill(pen.colour(ThemeColour.MUTED)));
            }
            GoBoardPicture.paintStone(pen, printed, 0.5, 0.5, 1);
        }));
    }

    private Item word(String text) {
        double itemWidth = pageBuilder.width(text, textStyle) + textStyle.size() * 0.7;
        return new Item(
                itemWidth,
                new LayoutBlock(
                        stoneSize,
                        (surface, x, y) -> surface.text(
                                text, x + itemWidth / 2, textStyle.baseline(y + stoneSize / 2), textStyle)));
    }

    private void add(List<Item> items) {
        if (usedWidth + items.stream().mapToDouble(Item::width).sum() > width) {
            endLine();
        }
        for (Item item : items) {
            if (usedWidth + item.width() > width) {
                endLine();
            }
            line.add(item.block().indented(usedWidth));
            usedWidth += item.width();
        }
        usedWidth += stoneSize * 0.8;
    }

    private void endLine() {
        List<LayoutBlock> finished = line;
        if (!finished.isEmpty()) {
            lines.add(new LayoutBlock(
                    stoneSize * 1.22,
                    (surface, x, y) -> finished.forEach(item -> item.paint(surface, x, y + stoneSize * 0.11))));
        }
        line = new ArrayList<>();
        usedWidth = 0;
    }
}
