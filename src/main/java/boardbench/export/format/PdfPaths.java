package boardbench.export.format;

import java.awt.Shape;
import java.awt.geom.PathIterator;

/** Converts shapes to PDF path operators, for pages and for Type 3 glyphs. */
final class PdfPaths {
    private PdfPaths() {}

    static String operators(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int segment = segments.currentSegment(p);
            double[] numbers = switch (segment) {
                case PathIterator.SEG_CLOSE -> new double[0];
                case PathIterator.SEG_CUBICTO -> p;
                // PDF has no quadratic curves, so use the equivalent cubic curve.
                case PathIterator.SEG_QUADTO ->
                    new double[] {third(p[0], x), third(p[1], y), third(p[0], p[2]), third(p[1], p[3]), p[2], p[3]};
                default -> new double[] {p[0], p[1]};
            };
            for (double number : numbers) {
                path.append(Math.round(number * 100) / 100.0).append(' ');
            }
            // The segment types 0 to 4 are move, line, quadratic curve, cubic curve and close.
            path.append("mlcch".charAt(segment)).append('\n');
            if (numbers.length > 0) {
                x = numbers[numbers.length - 2];
                y = numbers[numbers.length - 1];
            }
        }
        return path.toString();
    }

    private static double third(double from, double to) {
        return from + (to - from) / 3;
    }
}
