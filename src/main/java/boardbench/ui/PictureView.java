package boardbench.ui;

import boardbench.draw.Easel;
import boardbench.draw.Ink;
import boardbench.draw.Palette;
import boardbench.draw.Picture;
import javafx.scene.canvas.Canvas;
import org.jspecify.annotations.Nullable;

/** A picture at a fixed size, with its rulers, that is only to be looked at. */
public final class PictureView extends Canvas {
    private final CanvasSurface surface = new CanvasSurface(this);
    private final Palette palette;

    public PictureView(double width, double height, Palette palette) {
        super(width, height);
        this.palette = palette;
        show(null);
    }

    public void show(@Nullable Picture picture) {
        surface.clear(Ink.BACKDROP.in(palette));
        if (picture != null) {
            Easel easel = new Easel(picture, palette, true);
            easel.paint(surface, easel.fit(getWidth(), getHeight()));
        }
    }
}
