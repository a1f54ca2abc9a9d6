package boardbench.export;

import boardbench.board.Budget;
import boardbench.board.Words;
import boardbench.draw.Block;
import boardbench.draw.Easel;
import boardbench.draw.Ink;
import boardbench.draw.Page;
import boardbench.draw.Picture;
import boardbench.draw.Press;
import boardbench.draw.Slots;
import boardbench.draw.Type;
import boardbench.draw.Viewport;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Lays out steps of a trace, each as its board with a title above and its legend and caption below.
 *
 * @param reason why the board has no answer, which a picture without captions says in their place; or empty
 */
record Plates(Trace trace, Choices choices, Press press, String reason) {
    private static final double WIDEST_BOARD = 720;
    private static final double LARGEST_CELL = 96;
    private static final double NARROWEST_TEXT = 400;
    private static final double EDGE = 14;

    /** The share of its room that a line takes, since an SVG viewer may set it in a wider face than ours. */
    private static final double MEASURE = 0.88;

    /** Pages of one size, just large enough for any of the steps. */
    List<Page> trimmed(List<Integer> steps, Budget budget) {

        List<Block> texts = new ArrayList<>();
        Picture first = picture(steps.get(0), steps.size());
        List<Picture> pictures =
                steps.stream().map(step -> picture(step, steps.size())).toList();
        // Steps can be cropped differently, and the largest sets the size.
        Viewport view = view(pictures.stream()
                .max(Comparator.comparingLong(picture -> (long) picture.rows() * picture.columns()))
                .orElseThrow());
        Block bare =
                Block.stack(List.of(title(first, NARROWEST_TEXT, 17), below(first, steps.get(0), NARROWEST_TEXT, 14)));
        double width = bare.height() > 0 ? Math.max(NARROWEST_TEXT, view.width()) : view.width();
        for (int step : steps) {
            budget.stopIfCancelled();

            texts.add(below(pictures.get(texts.size()), step, width, 14));
        }
        Block title = title(first, width, 17);
        double above = title.height() > 0 ? EDGE : 0;
        double below = texts.stream().mapToDouble(Block::height).max().orElseThrow();
        double height = Math.ceil(above + title.height() + view.height() + below + (below > 0 ? EDGE : 0));
        List<Page> pages = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Picture picture = pictures.get(i);
            Viewport own = view(picture).equals(view) ? view : easel(picture).fit(view.width(), view.height());
            Block board = Press.board(easel(picture), own).indented((width - view.width()) / 2);
            Block plate = Block.stack(List.of(title, board, texts.get(i)));
            pages.add(new Page(width, height, surface -> plate.paint(surface, 0, above)));
        }
        return pages;
    }

    /** Sheets of paper with {@code perPage} steps on each. */
    List<Page> sheets(List<Integer> steps, int perPage, Budget budget) {
        Block title = title(picture(steps.get(0), steps.size()), press.textWidth(), 18);
        Slots slots = Slots.of(perPage, press.textWidth(), press.textHeight() - title.height());
        double size = perPage <= 2 ? 14 : perPage <= 6 ? 11 : 8.5;
        List<Block> texts = new ArrayList<>();
        for (int step : steps) {
            budget.stopIfCancelled();
            Block text = below(picture(step, steps.size()), step, slots.width(), size);
            // The board keeps at least half of its box.
            texts.add(text.height() > slots.height() / 2 ? shrunk(text, slots) : text);
        }
        double room =
                slots.height() - texts.stream().mapToDouble(Block::height).max().orElseThrow();
        List<Block> plates = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Block board = press.board(picture(steps.get(i), steps.size()), hasRulers(), slots.width(), room);
            plates.add(Block.stack(List.of(board, texts.get(i))));
        }
        return press.pages(slots.paged(title, plates));
    }

    private static Block shrunk(Block text, Slots slots) {
        double zoom = slots.height() / 2 / text.height();
        return text.scaled(zoom).indented(slots.width() * (1 - zoom) / 2);
    }

    private Picture picture(int step, int count) {
        return count == 1 ? trace.still(step) : trace.picture(step, 1);
    }

    private Viewport view(Picture picture) {
        double cell = Math.min(LARGEST_CELL, WIDEST_BOARD / Math.max(picture.rows(), picture.columns()));
        return easel(picture).around(cell >= 5 ? Math.floor(cell) : cell);
    }

    private Easel easel(Picture picture) {
        return new Easel(picture, press.palette(), hasRulers());
    }

    private boolean hasRulers() {
        return choices.isOn(ExportOptions.RULERS);
    }

    private Block title(Picture picture, double width, double size) {
        String title = choices.get(ExportOptions.TITLE);
        String text = title.isBlank() ? picture.heading().map(Words::of).orElse("") : title;
        return centred(text, press.type(size, true, Ink.TEXT, Type.Anchor.MIDDLE), width);
    }

    private Block below(Picture picture, int step, double width, double size) {
        List<Block> parts = new ArrayList<>();
        parts.add(Block.stack(picture.legend(press, width - 2 * EDGE, size)).indented(EDGE));
        if (choices.isOn(ExportOptions.CAPTIONS)) {
            Type counter = press.type(size * 0.85, true, Ink.MUTED, Type.Anchor.MIDDLE);
            parts.add(centred(Words.of("export.step", step, trace.length()), counter, width));
            Type sentence = press.type(size, false, Ink.TEXT, Type.Anchor.MIDDLE);
            parts.add(centred(Words.of(trace.sentence(step)), sentence, width));
        } else if (!choices.has(ExportOptions.CAPTIONS)) {
            parts.add(centred(reason, press.type(size, false, Ink.TEXT, Type.Anchor.MIDDLE), width));
        }
        return Block.stack(parts);
    }

    private Block centred(String text, Type type, double width) {
        return Block.stack(press.paragraph(text, type, width * MEASURE)).indented(width * (1 - MEASURE) / 2);
    }
}
