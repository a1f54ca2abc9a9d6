package boardbench.go.view;

import boardbench.draw.Palette;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;

/** Lays footnotes out as lines of small stones and words. A footnote is broken only if it is longer than a line. */
public final class FootnoteLayout {
    private static final double STONE_TO_TEXT = 1.85;

    private final PageBuilder pageBuilder;
    private final double width;
    private final double stone;
    private final TextStyle type;
    private final List<LayoutBlock> lines = new ArrayList<>();
    private List<LayoutBlock> line = new ArrayList<>();
    private double used;

    private record Item(double width, LayoutBlock block) {}

    private FootnoteLayout(PageBuilder pageBuilder, double width, double size) {
        this.pageBuilder = pageBuilder;
        this.width = width;
        stone = size * STONE_TO_TEXT;
        type = pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.MIDDLE);
    }

    public static List<LayoutBlock> of(
            List<Footnote> footnotes, boolean equations, PageBuilder pageBuilder, double width, double size) {
        FootnoteLayout legend = new FootnoteLayout(pageBuilder, width, size);
        footnotes.forEach(note ->
                legend.add(equations && note.point() != null ? legend.equation(note) : legend.inBookStyle(note)));
        legend.endLine();
        return legend.lines;
    }

    private List<Item> inBookStyle(Footnote note) {
        List<Item> items =
                new ArrayList<>(note.moves().stream().map(this::stone).toList());
        items.add(
                word(pageBuilder.measurer().format(Message.of(note.point() == null ? "go.note.pass" : "go.note.at"))));
        if (note.point() != null) {
            items.add(target(note));
        }
        return items;
    }

    private List<Item> equation(Footnote note) {
        List<Item> items = new ArrayList<>(List.of(target(note)));
        note.moves().forEach(move -> items.addAll(List.of(word("="), stone(move))));
        return items;
    }

    private Item target(Footnote note) {
        PrintedStone target = note.target();
        return target == null ? word(note.place()) : stone(target);
    }

    private Item stone(PrintedStone token) {
        return new Item(stone + 1, new LayoutBlock(stone, (surface, x, y) -> {
            Pen pen = new Pen(surface, new Viewport(x + stone, y + stone, stone, x, y), pageBuilder.palette(), 1, 1);
            // A black stone would vanish on a dark page.
            if (pageBuilder.palette() == Palette.DARK) {
                pen.disc(0.5, 0.5, 0.52, ShapeStyle.fill(pen.colour(ThemeColour.MUTED)));
            }
            GoBoardPicture.paintStone(pen, token, 0.5, 0.5, 1);
        }));
    }

    private Item word(String text) {
        double room = pageBuilder.width(text, type) + type.size() * 0.7;
        return new Item(
                room,
                new LayoutBlock(
                        stone,
                        (surface, x, y) -> surface.text(text, x + room / 2, type.baseline(y + stone / 2), type)));
    }

    private void add(List<Item> items) {
        if (used + items.stream().mapToDouble(Item::width).sum() > width) {
            endLine();
        }
        for (Item item : items) {
            if (used + item.width() > width) {
                endLine();
            }
            line.add(item.block().indented(used));
            used += item.width();
        }
        used += stone * 0.8;
    }

    private void endLine() {
        List<LayoutBlock> finished = line;
        if (!finished.isEmpty()) {
            lines.add(new LayoutBlock(
                    stone * 1.22,
                    (surface, x, y) -> finished.forEach(item -> item.paint(surface, x, y + stone * 0.11))));
        }
        line = new ArrayList<>();
        used = 0;
    }
}
