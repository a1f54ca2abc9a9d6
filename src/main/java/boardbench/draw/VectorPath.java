package boardbench.draw;

/** A path of lines and quadratic curves. It can be visited any number of times. */
public interface VectorPath {
    void accept(Visitor visitor);

    /** Receives the segments of a path. */
    interface Visitor {
        void move(double x, double y);

        void line(double x, double y);

        void curve(double controlX, double controlY, double x, double y);

        void close();
    }

    /** This path, scaled about the origin and then translated. */
    default VectorPath transformed(double left, double top, double scale) {
        return target -> accept(new Visitor() {
            @Override
            public void move(double x, double y) {
                target.move(left + x * scale, top + y * scale);
            }

            @Override
            public void line(double x, double y) {
                target.line(left + x * scale, top + y * scale);
            }

            @Override
            public void curve(double controlX, double controlY, double x, double y) {
                target.curve(left + controlX * scale, top + controlY * scale, left + x * scale, top + y * scale);
            }

            @Override
            public void close() {
                target.close();
            }
        });
    }

    /** Unconnected line segments, each given as four numbers: x1, y1, x2, y2. */
    static VectorPath lines(double... ends) {
        return visitor -> {
            for (int i = 0; i < ends.length; i += 4) {
                visitor.move(ends[i], ends[i + 1]);
                visitor.line(ends[i + 2], ends[i + 3]);
            }
        };
    }

    /** A polygon with rounded corners. {@code corners} lists the coordinates as x1, y1, x2, y2 and so on. */
    static VectorPath roundedPolygon(double radius, double... corners) {
        int count = corners.length;
        return visitor -> {
            for (int i = 0; i < count; i += 2) {
                double x = corners[i];
                double y = corners[i + 1];
                double toPreviousX = corners[(i + count - 2) % count] - x;
                double toPreviousY = corners[(i + count - 1) % count] - y;
                double toNextX = corners[(i + 2) % count] - x;
                double toNextY = corners[(i + 3) % count] - y;
                double previousFraction = radius / Math.sqrt(toPreviousX * toPreviousX + toPreviousY * toPreviousY);
                double nextFraction = radius / Math.sqrt(toNextX * toNextX + toNextY * toNextY);
                if (i == 0) {
                    visitor.move(x + toPreviousX * previousFraction, y + toPreviousY * previousFraction);
                } else {
                    visitor.line(x + toPreviousX * previousFraction, y + toPreviousY * previousFraction);
                }
                visitor.curve(x, y, x + toNextX * nextFraction, y + toNextY * nextFraction);
            }
            visitor.close();
        };
    }
}
