package boardbench.draw.page;

import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.Picture;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.TransformedSurface;
import boardbench.draw.Viewport;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.List;

/** Makes the blocks that pages are laid out from, in one palette and for one size of paper. */
public record PageBuilder(TextMeasurer measurer, Palette palette, PaperSize paper) {
    private static final double LEADING = 1.42;

    /** Boards are drawn with cells at least this wide and then scaled down, so that lines keep their proportions. */
    private static final double MIN_CELL = 26;

    /** Nor is a board drawn wider than this before it is scaled. */
    private static final double WIDEST_BOARD = 720;

    public TextStyle textStyle(double size, boolean bold, ThemeColour ink, TextStyle.Anchor anchor) {
        return new TextStyle(size, bold, ink.resolve(palette), anchor);
    }

    public double width(String text, TextStyle type) {
        return measurer.width(text, type.size(), type.bold());
    }

    public List<LayoutBlock> paragraph(Message message, TextStyle type, double width) {
        return paragraph(measurer.format(message), type, width);
    }

    /** A block for each line of a text that is wrapped to a width, and aligned in it as its anchor says. */
    public List<LayoutBlock> paragraph(String text, TextStyle type, double width) {
        return LineWrapper.lines(text, width, part -> width(part, type)).stream()
                .map(line -> line(line, type, width))
                .toList();
    }

    /** One line as it is, however long. */
    public LayoutBlock line(String text, TextStyle type, double width) {
        double height = type.size() * LEADING;
        double offset = switch (type.anchor()) {
            case START -> 0;
            case MIDDLE -> width / 2;
            case END -> width;
        };
        return new LayoutBlock(height, (surface, x, y) -> {
            if (!text.isEmpty()) {
                surface.text(text, x + offset, type.baseline(y + height / 2), type);
            }
        });
    }

    /** A board as large as fits the room, centred in its width. */
    public LayoutBlock board(Picture picture, boolean rulers, double width, double height) {
        BoardRenderer renderer = new BoardRenderer(picture, palette, rulers);
        double cell = Math.max(
                Math.min(MIN_CELL, WIDEST_BOARD / Math.max(picture.rows(), picture.columns())),
                renderer.fit(width, height).scale());
        Viewport view = renderer.around(cell);
        double zoom = Math.min(width / view.width(), height / view.height());
        zoom = cell >= Viewport.MAX_SCALE ? Math.min(1, zoom) : zoom;
        return board(renderer, view).scaled(zoom).indented((width - view.width() * zoom) / 2);
    }

    /** A board at the size of its view. */
    public static LayoutBlock board(BoardRenderer renderer, Viewport view) {
        return new LayoutBlock(
                view.height(), (surface, x, y) -> renderer.paint(new TransformedSurface(surface, x, y, 1), view));
    }

    /** The width that the margins leave. */
    public double textWidth() {
        return paper.width() - 2 * PaperSize.MARGIN;
    }

    public double textHeight() {
        return paper.height() - 2 * PaperSize.MARGIN;
    }

    /** Pages with these contents inside the margins, numbered at the foot if there are several. */
    public List<Page> pages(List<LayoutBlock> contents) {
        List<Page> pages = new ArrayList<>();
        TextStyle folio = textStyle(11, false, ThemeColour.MUTED, TextStyle.Anchor.MIDDLE);
        for (LayoutBlock content : contents) {
            LayoutBlock number =
                    line(contents.size() == 1 ? "" : Integer.toString(pages.size() + 1), folio, textWidth());
            pages.add(new Page(paper.width(), paper.height(), surface -> {
                content.paint(surface, PaperSize.MARGIN, PaperSize.MARGIN);
                number.paint(surface, PaperSize.MARGIN, paper.height() - PaperSize.MARGIN + 10);
            }));
        }
        return pages;
    }
}
