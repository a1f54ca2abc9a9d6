package boardbench.export.format;

import boardbench.draw.page.Page;
import java.awt.Dimension;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.RenderedImage;
import java.awt.image.SampleModel;
import java.awt.image.WritableRaster;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The image of a page, painted one horizontal band at a time as an image writer asks for its rows. Only one band is in
 * memory, whatever the size of the image. The bands are this image's tiles.
 */
public final class BandedImage implements RenderedImage {
    /** A band takes 32 MiB. */
    private static final int PIXELS_PER_BAND = 8 << 20;

    private final Page page;
    private final int size;
    private final int background;
    private final ExportFonts exportFonts;
    private final Dimension dimension;
    private final int bandHeight;
    private final ColorModel colourModel;
    private @Nullable Raster cachedBand;

    /** An image whose longer side is {@code size} pixels. */
    public BandedImage(Page page, int size, int background, ExportFonts exportFonts) {
        this.page = page;
        this.size = size;
        this.background = background;
        this.exportFonts = exportFonts;
        dimension = ImageSurface.pixelSize(page, size);
        bandHeight = Math.min(dimension.height, PIXELS_PER_BAND / dimension.width);
        colourModel = ImageSurface.blankImage(1, 1, background).getColorModel();
    }

    @Override
    public Raster getTile(int tileX, int tileY) {
        int top = tileY * bandHeight;
        if (cachedBand == null || cachedBand.getMinY() != top) {
            Rectangle band = new Rectangle(0, top, dimension.width, bandHeight);
            cachedBand = ImageSurface.paint(page, size, band, background, exportFonts)
                    .getRaster()
                    .createTranslatedChild(0, top);
        }
        return cachedBand;
    }

    @Override
    public Raster getData(Rectangle area) {
        return copyData(blankRaster(area));
    }

    @Override
    public Raster getData() {
        return copyData(null);
    }

    @Override
    public WritableRaster copyData(@Nullable WritableRaster target) {
        WritableRaster raster = target == null ? blankRaster(new Rectangle(dimension)) : target;
        Rectangle area = raster.getBounds();
        for (int y = area.y; y < area.y + area.height; y++) {
            Object row = getTile(0, y / bandHeight).getDataElements(area.x, y, area.width, 1, null);
            raster.setDataElements(area.x, y, area.width, 1, row);
        }
        return raster;
    }

    private WritableRaster blankRaster(Rectangle area) {
        return Raster.createWritableRaster(
                colourModel.createCompatibleSampleModel(area.width, area.height), area.getLocation());
    }

    @Override
    public ColorModel getColorModel() {
        return colourModel;
    }

    @Override
    public SampleModel getSampleModel() {
        return colourModel.createCompatibleSampleModel(dimension.width, bandHeight);
    }

    @Override
    public int getWidth() {
        return dimension.width;
    }

    @Override
    public int getHeight() {
        return dimension.height;
    }

    @Override
    public int getTileWidth() {
        return dimension.width;
    }

    @Override
    public int getTileHeight() {
        return bandHeight;
    }

    @Override
    public int getNumXTiles() {
        return 1;
    }

    @Override
    public int getNumYTiles() {
        return (dimension.height + bandHeight - 1) / bandHeight;
    }

    @Override
    public int getMinX() {
        return 0;
    }

    @Override
    public int getMinY() {
        return 0;
    }

    @Override
    public int getMinTileX() {
        return 0;
    }

    @Override
    public int getMinTileY() {
        return 0;
    }

    @Override
    public int getTileGridXOffset() {
        return 0;
    }

    @Override
    public int getTileGridYOffset() {
        return 0;
    }

    @Override
    public @Nullable Vector<RenderedImage> getSources() {
        return null;
    }

    @Override
    public String @Nullable [] getPropertyNames() {
        return null;
    }

    @Override
    public Object getProperty(String name) {
        return Image.UndefinedProperty;
    }
}
