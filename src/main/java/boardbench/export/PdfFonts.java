package boardbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Assets;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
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

/**
 * The fonts of one PDF. The bundled font is embedded directly. PDFBox cannot embed many system fonts, so their
 * characters are put into Type 3 fonts built from the glyph outlines. Such text can still be searched and copied.
 */
final class PdfFonts {
    private static final int GLYPHS_PER_FONT = 200;

    /** Codes start at 33, because PDF readers treat code 32 as a space. */
    private static final int FIRST_CODE = 33;

    private final PDDocument document;
    private final Map<String, PDType0Font> bundledFonts = new HashMap<>();
    private final Map<ExportFonts.Glyph, Integer> glyphNumbers = new LinkedHashMap<>();
    private final List<PDType3Font> type3Fonts = new ArrayList<>();

    /** Consecutive characters in one font: plain text for the bundled font, and hexadecimal codes for a Type 3 font. */
    record Run(PDFont font, String text) {}

    PdfFonts(PDDocument document) {
        this.document = document;
    }

    List<Run> runs(List<ExportFonts.Glyph> glyphs) throws IOException {
        List<Run> runs = new ArrayList<>();
        for (ExportFonts.Glyph glyph : glyphs) {
            Run run = !glyph.file().isEmpty() && isEmbeddable(glyph)
                    ? new Run(bundledFont(glyph.file()), glyph.text())
                    : type3Run(glyph);
            int last = runs.size() - 1;
            if (last >= 0 && runs.get(last).font().equals(run.font())) {
                runs.set(last, new Run(run.font(), runs.get(last).text() + run.text()));
            } else {
                runs.add(run);
            }
        }
        return runs;
    }

    /** Java2D claims to display some characters, such as invisible ones, for which the font file has no glyph. */
    private boolean isEmbeddable(ExportFonts.Glyph glyph) throws IOException {
        return bundledFont(glyph.file()).getCmapLookup().getGlyphId(glyph.text().codePointAt(0)) != 0;
    }

    private PDType0Font bundledFont(String path) throws IOException {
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

    private Run type3Run(ExportFonts.Glyph glyph) throws IOException {
        int number = glyphNumbers.computeIfAbsent(glyph, unused -> glyphNumbers.size());
        if (number / GLYPHS_PER_FONT == type3Fonts.size()) {
            COSDictionary font = new COSDictionary();
            font.setItem(COSName.TYPE, COSName.FONT);
            font.setItem(COSName.SUBTYPE, COSName.TYPE3);
            font.setItem(COSName.ENCODING, new COSDictionary());
            type3Fonts.add(new PDType3Font(font));
        }
        return new Run(type3Fonts.get(number / GLYPHS_PER_FONT), code(number % GLYPHS_PER_FONT));
    }

    /** Fills in the Type 3 fonts, now that all their characters are known. */
    void finish() throws IOException {
        List<ExportFonts.Glyph> all = List.copyOf(glyphNumbers.keySet());
        for (int i = 0; i < type3Fonts.size(); i++) {
            int first = i * GLYPHS_PER_FONT;
            defineGlyphs(
                    type3Fonts.get(i).getCOSObject(),
                    all.subList(first, Math.min(all.size(), first + GLYPHS_PER_FONT)));
        }
    }

    private void defineGlyphs(COSDictionary font, List<ExportFonts.Glyph> glyphs) throws IOException {
        COSDictionary shapes = new COSDictionary();
        COSArray names = new COSArray();
        COSArray widths = new COSArray();
        StringBuilder unicode = new StringBuilder("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n");
        unicode.append("/CMapName /Drawn def /CMapType 2 def 1 begincodespacerange <00> <FF> endcodespacerange\n");
        names.add(COSInteger.get(FIRST_CODE));
        for (int i = 0; i < glyphs.size(); i++) {
            ExportFonts.Glyph glyph = glyphs.get(i);
            Shape upright = AffineTransform.getScaleInstance(1, -1).createTransformedShape(glyph.outline());
            long advance = Math.round(glyph.advance());
            Rectangle box = upright.getBounds();
            String metrics = advance + " 0 " + box.x + " " + box.y + " " + (box.x + box.width) + " "
                    + (box.y + box.height) + " d1\n";
            COSName name = COSName.getPDFName("g" + i);
            shapes.setItem(name, stream(metrics + PdfPaths.operators(upright) + "f"));
            names.add(name);
            widths.add(COSInteger.get(advance));
            String text = HexFormat.of().formatHex(glyph.text().getBytes(StandardCharsets.UTF_16BE));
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
