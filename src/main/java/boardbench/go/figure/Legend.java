package boardbench.go.figure;

import boardbench.board.Message;
import boardbench.draw.Block;
import boardbench.draw.Ink;
import boardbench.draw.Palette;
import boardbench.draw.Pen;
import boardbench.draw.Press;
import boardbench.draw.Style;
import boardbench.draw.Type;
import boardbench.draw.Viewport;
import java.util.ArrayList;
import java.util.List;

/** Lays footnotes out as lines of small stones and words. A footnote is broken only if it is longer than a line. */
public final class Legend {
    private static final double STONE_TO_TEXT = 1.85;

    private final Press press;
    private final double width;
    private final double stone;
    private final Type type;
    private final List<Block> lines = new ArrayList<>();
    private List<Block> line = new ArrayList<>();
    private double used;

    private record Item(double width, Block block) {}

    private Legend(Press press, double width, double size) {
        this.press = press;
        this.width = width;
        stone = size * STONE_TO_TEXT;
        type = press.type(size, false, Ink.TEXT, Type.Anchor.MIDDLE);
    }

    public static List<Block> of(List<Footnote> footnotes, boolean equations, Press press, double width, double size) {
        Legend legend = new Legend(press, width, size);
        footnotes.forEach(note ->
                legend.add(equations && note.point() != null ? legend.equation(note) : legend.inBookStyle(note)));
        legend.endLine();
        return legend.lines;
    }

    private List<Item> inBookStyle(Footnote note) {
        List<Item> items =
                new ArrayList<>(note.moves().stream().map(this::stone).toList());
        items.add(word(press.setter().words(Message.of(note.point() == null ? "go.note.pass" : "go.note.at"))));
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
        Token target = note.target();
        return target == null ? word(note.place()) : stone(target);
    }

    private Item stone(Token token) {
        return new Item(stone + 1, new Block(stone, (surface, x, y) -> {
            Pen pen = new Pen(surface, new Viewport(x + stone, y + stone, stone, x, y), press.palette(), 1, 1);
            // A black stone would vanish on a dark page.
            if (press.palette() == Palette.DARK) {
                pen.disc(0.5, 0.5, 0.52, Style.fill(pen.colour(Ink.MUTED)));
            }
            GobanPicture.paintStone(pen, token, 0.5, 0.5, 1);
        }));
    }

    private Item word(String text) {
        double room = press.width(text, type) + type.size() * 0.7;
        return new Item(
                room,
                new Block(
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
        List<Block> finished = line;
        if (!finished.isEmpty()) {
            lines.add(new Block(
                    stone * 1.22,
                    (surface, x, y) -> finished.forEach(item -> item.paint(surface, x, y + stone * 0.11))));
        }
        line = new ArrayList<>();
        used = 0;
    }
}
