package boardbench.draw.page;

import boardbench.draw.Surface;
import boardbench.draw.TransformedSurface;
import java.util.List;

/** A piece of a page whose height is known, such as a line of text or a board. */
public record LayoutBlock(double height, Painter painter) {
    /** Paints a block with its top left corner at a point. */
    public interface Painter {
        void paint(Surface surface, double x, double y);
    }

    public static LayoutBlock space(double height) {
        return new LayoutBlock(height, (surface, x, y) -> {});
    }

    /** Stacks blocks vertically into one block. */
    public static LayoutBlock stack(List<LayoutBlock> blocks) {
        return new LayoutBlock(blocks.stream().mapToDouble(LayoutBlock::height).sum(), (surface, x, y) -> {
            double top = y;
            for (LayoutBlock block : blocks) {
                block.paint(surface, x, top);
                top += block.height;
            }
        });
    }

    /** Paints blocks from the same corner. Indented blocks then stand side by side. */
    public static LayoutBlock overlay(List<LayoutBlock> blocks) {
        return new LayoutBlock(
                maxHeight(blocks), (surface, x, y) -> blocks.forEach(block -> block.paint(surface, x, y)));
    }

    public static double maxHeight(List<LayoutBlock> blocks) {
        return blocks.stream().mapToDouble(LayoutBlock::height).max().orElse(0);
    }

    public void paint(Surface surface, double x, double y) {
        painter.paint(surface, x, y);
    }

    public LayoutBlock indented(double by) {
        return new LayoutBlock(height, (surface, x, y) -> paint(surface, x + by, y));
    }

    /** This block drawn at {@code zoom} times its size. */
    public LayoutBlock scaled(double zoom) {
        return new LayoutBlock(
                height * zoom, (surface, x, y) -> paint(new TransformedSurface(surface, x, y, zoom), 0, 0));
    }
}
