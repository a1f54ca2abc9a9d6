package boardbench.draw;

import java.util.List;

/** A piece of a page whose height is known, such as a line of text or a board. */
public record Block(double height, Painter painter) {
    /** Paints a block with its top left corner at a point. */
    public interface Painter {
        void paint(Surface surface, double x, double y);
    }

    public static Block space(double height) {
        return new Block(height, (surface, x, y) -> {});
    }

    /** Blocks one below the other. */
    public static Block stack(List<Block> blocks) {
        return new Block(blocks.stream().mapToDouble(Block::height).sum(), (surface, x, y) -> {
            double top = y;
            for (Block block : blocks) {
                block.paint(surface, x, top);
                top += block.height;
            }
        });
    }

    public void paint(Surface surface, double x, double y) {
        painter.paint(surface, x, y);
    }

    public Block indented(double by) {
        return new Block(height, (surface, x, y) -> paint(surface, x + by, y));
    }

    /** This block drawn at {@code zoom} times its size. */
    public Block scaled(double zoom) {
        return new Block(height * zoom, (surface, x, y) -> paint(new Placed(surface, x, y, zoom), 0, 0));
    }
}
