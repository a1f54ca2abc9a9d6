package boardbench.export.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Assets;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.jspecify.annotations.Nullable;

/**
 * The fonts of one PDF. The bundled fonts are embedded directly. PDFBox can neither shape text nor embed many system
 * fonts, so other text is put into Type 3 fonts built from the glyph outlines. It can still be searched and copied.
 */
final class PdfFonts {
    private static final int GLYPHS_PER_FONT = 200;

    /** Codes start at 33, because PDF readers treat code 32 as a space. */
    private static final int FIRST_CODE = 33;

    private final PDDocument document;
    private final Map<String, PDType0Font> bundledFonts = new HashMap<>();
    private final Map<Type3Glyph, Integer> glyphNumbers = new LinkedHashMap<>();
    private final List<PDType3Font> type3Fonts = new ArrayList<>();

    /** A character of a Type 3 font, as its hexadecimal code. */
    record Type3Code(PDFont font, String code) {}

    /**
     * One character of a cluster. The leftmost paints the whole cluster, and the others are blank. PDF readers disagree
     * about the order of right-to-left characters that share a glyph, so each has its own, with a share of the width.
     */
    private record Type3Glyph(int character, int advance, GlyphRun.@Nullable Cluster painted) {}

    PdfFonts(PDDocument document) {
        this.document = document;
    }

    /** The codes that show a run, from left to right. */
    List<Type3Code> type3Codes(GlyphRun run) throws IOException {
        List<Type3Code> codes = new ArrayList<>();
        for (GlyphRun.Cluster cluster : run.clusters()) {
            int[] characters = cluster.text().codePoints().toArray();
            int count = characters.length;
            for (int i = 0; i < count; i++) {
                int advance = cluster.advance() * (i + 1) / count - cluster.advance() * i / count;
                int character = characters[run.rightToLeft() ? count - 1 - i : i];
                codes.add(type3Code(new Type3Glyph(character, advance, i == 0 ? cluster : null)));
            }
        }
        return codes;
    }

    PDType0Font bundledFont(String path) throws IOException {
        PDType0Font font = bundledFonts.get(path);
        if (font == null) {
            TrueTypeFont file = new TTFParser().parse(new RandomAccessReadBuffer(Assets.bytes(path)));
            // Turn off glyph substitution (such as ligatures), which would change the measured widths and the copied
            // text.
            file.setEnableGsub(false);
            font = PDType0Font.load(document, file, true);
            bundledFonts.put(path, font);
        }
        return font;
    }

    private Type3Code type3Code(Type3Glyph glyph) throws IOException {
        int number = glyphNumbers.computeIfAbsent(glyph, unused -> glyphNumbers.size());
        if (number / GLYPHS_PER_FONT == type3Fonts.size()) {
            COSDictionary font = new COSDictionary();
            font.setItem(COSName.TYPE, COSName.FONT);
            font.setItem(COSName.SUBTYPE, COSName.TYPE3);
            font.setItem(COSName.ENCODING, new COSDictionary());
            type3Fonts.add(new PDType3Font(font));
        }
        return new Type3Code(type3Fonts.get(number / GLYPHS_PER_FONT), code(number % GLYPHS_PER_FONT));
    }

    /** Fills in the Type 3 fonts, now that all their characters are known. */
    void finish() throws IOException {
        List<Type3Glyph> all = List.copyOf(glyphNumbers.keySet());
        for (int i = 0; i < type3Fonts.size(); i++) {
            int first = i * GLYPHS_PER_FONT;
            defineGlyphs(
                    type3Fonts.get(i).getCOSObject(),
                    all.subList(first, Math.min(all.size(), first + GLYPHS_PER_FONT)));
        }
    }

    private void defineGlyphs(COSDictionary font, List<Type3Glyph> glyphs) throws IOException {
        COSDictionary shapes = new COSDictionary();
        COSArray names = new COSArray();
        COSArray widths = new COSArray();
        StringBuilder unicode = new StringBuilder("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n");
        unicode.append("/CMapName /Drawn def /CMapType 2 def 1 begincodespacerange <00> <FF> endcodespacerange\n");
        names.add(COSInteger.get(FIRST_CODE));
        for (int i = 0; i < glyphs.size(); i++) {
            Type3Glyph glyph = glyphs.get(i);
            Shape outline = glyph.painted() == null
                    ? new Path2D.Float()
                    : glyph.painted().outline();
            Shape upright = AffineTransform.getScaleInstance(1, -1).createTransformedShape(outline);
            int advance = glyph.advance();
            Rectangle box = upright.getBounds();
            String metrics = advance + " 0 " + box.x + " " + box.y + " " + (box.x + box.width) + " "
                    + (box.y + box.height) + " d1\n";
            COSName name = COSName.getPDFName("g" + i);
            shapes.setItem(name, stream(metrics + PdfPaths.operators(upright) + "f"));
            names.add(name);
            widths.add(COSInteger.get(advance));
            String text = HexFormat.of()
                    .formatHex(Character.toString(glyph.character()).getBytes(StandardCharsets.UTF_16BE));
            unicode.append("1 beginbfchar <" + code(i) + "> <" + text + "> endbfchar\n");
        }
        font.setItem(COSName.CHAR_PROCS, shapes);
        font.getCOSDictionary(COSName.ENCODING).setItem(COSName.DIFFERENCES, names);
        font.setItem(COSName.WIDTHS, widths);
        font.setInt(COSName.FIRST_CHAR, FIRST_CODE);
        font.setInt(COSName.LAST_CHAR, FIRST_CODE + glyphs.size() - 1);
        font.setItem(COSName.FONT_BBOX, new PDRectangle(-200, -400, 1600, 1600));
        COSArray matrix = new COSArray();
        matrix.setFloatArray(new float[] {1 / ExportFonts.EM, 0, 0, 1 / ExportFonts.EM, 0, 0});
        font.setItem(COSName.FONT_MATRIX, matrix);
        font.setItem(
                COSName.TO_UNICODE, stream(unicode + "endcmap CMapName currentdict /CMap defineresource pop end end"));
    }

    private static String code(int index) {
        return HexFormat.of().toHexDigits((byte) (FIRST_CODE + index));
    }

    private PDStream stream(String content) throws IOException {
        return new PDStream(document, new ByteArrayInputStream(content.getBytes(UTF_8)), COSName.FLATE_DECODE);
    }
}
