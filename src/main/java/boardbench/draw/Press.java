package boardbench.draw;

import boardbench.board.Message;
import java.util.ArrayList;
import java.util.List;

/** Makes the blocks that pages are laid out from, in one palette and for one size of paper. */
public record Press(Typesetter setter, Palette palette, Paper paper) {
    private static final double LEADING = 1.42;

    /** Boards are drawn with cells at least this wide and then scaled down, so that lines keep their proportions. */
    private static final double LEAST_CELL = 26;

    /** Nor is a board drawn wider than this before it is scaled. */
    private static final double WIDEST_BOARD = 720;

    public Type type(double size, boolean bold, Ink ink, Type.Anchor anchor) {
        return new Type(size, bold, ink.in(palette), anchor);
    }

    public double width(String text, Type type) {
        return setter.width(text, type.size(), type.bold());
    }

    public List<Block> paragraph(Message message, Type type, double width) {
        return paragraph(setter.words(message), type, width);
    }

    /** A block for each line of a text that is wrapped to a width, and aligned in it as its anchor says. */
    public List<Block> paragraph(String text, Type type, double width) {
        return Wrapping.lines(text, width, part -> width(part, type)).stream()
                .map(line -> line(line, type, width))
                .toList();
    }

    /** One line as it is, however long. */
    public Block line(String text, Type type, double width) {
        double height = type.size() * LEADING;
        double offset = switch (type.anchor()) {
            case START -> 0;
            case MIDDLE -> width / 2;
            case END -> width;
        };
        return new Block(height, (surface, x, y) -> {
            if (!text.isEmpty()) {
                surface.text(text, x + offset, type.baseline(y + height / 2), type);
            }
        });
    }

    /** A board as large as fits the room, centred in its width. */
    public Block board(Picture picture, boolean rulers, double width, double height) {
        Easel easel = new Easel(picture, palette, rulers);
        double cell = Math.max(
                Math.min(LEAST_CELL, WIDEST_BOARD / Math.max(picture.rows(), picture.columns())),
                easel.fit(width, height).scale());
        Viewport view = easel.around(cell);
        double zoom = Math.min(width / view.width(), height / view.height());
        zoom = cell >= Viewport.LARGEST_SCALE ? Math.min(1, zoom) : zoom;
        return board(easel, view).scaled(zoom).indented((width - view.width() * zoom) / 2);
    }

    /** A board at the size of its view. */
    public static Block board(Easel easel, Viewport view) {
        return new Block(view.height(), (surface, x, y) -> easel.paint(new Placed(surface, x, y, 1), view));
    }

    /** The width that the margins leave. */
    public double textWidth() {
        return paper.width() - 2 * Paper.MARGIN;
    }

    public double textHeight() {
        return paper.height() - 2 * Paper.MARGIN;
    }

    /** Pages with these contents inside the margins, numbered at the foot if there are several. */
    public List<Page> pages(List<Block> contents) {
        List<Page> pages = new ArrayList<>();
        Type folio = type(11, false, Ink.MUTED, Type.Anchor.MIDDLE);
        for (Block content : contents) {
            Block number = line(contents.size() == 1 ? "" : Integer.toString(pages.size() + 1), folio, textWidth());
            pages.add(new Page(paper.width(), paper.height(), surface -> {
                content.paint(surface, Paper.MARGIN, Paper.MARGIN);
                number.paint(surface, Paper.MARGIN, paper.height() - Paper.MARGIN + 10);
            }));
        }
        return pages;
    }
}
