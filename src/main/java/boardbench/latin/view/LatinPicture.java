package boardbench.latin.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Grid;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.VectorPath;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.search.Candidates;
import boardbench.latin.solve.search.Triple;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A square at one step. Givens are bold, what was found is light, and clashes are underlined, so none relies on colour. */
public record LatinPicture(LatinSquare givens, Sheet sheet, DeductionStep step, double phase) implements Picture {
    /** Up to this order, each pencil mark has a place of its own in a cell. */
    private static final int MAX_MARKS = 16;

    /** What is written: symbols, the givens among them, and the pencil marks of each blank. */
    record Sheet(Grid symbols, Function<Cell, Collection<Integer>> marks) {
        /** With the candidates, as they are now, for pencil marks. */
        static Sheet marked(Candidates candidates, int order) {
            List<BitSet> options = IntStream.range(0, order * order)
                    .mapToObj(candidates::options)
                    .toList();
            return new Sheet(
                    candidates.grid(),
                    cell -> options.get(cell.row() * order + cell.column()).stream()
                            .mapToObj(symbol -> symbol + 1)
                            .toList());
        }
    }

    /** A square with nothing lit. */
    static LatinPicture plain(LatinSquare givens, Sheet sheet) {
        Message nothing = Message.verbatim("");
        return new LatinPicture(
                givens, sheet, DeductionStep.saying(DeductionRule.REMARK, nothing, nothing, List.of(), List.of()), 1);
    }

    public static LatinPicture inPlay(LatinSquare givens) {
        LatinSquare played = givens.played();
        PlayState attempt = givens.playState();
        return plain(
                givens,
                new Sheet(
                        played.grid(),
                        cell -> attempt.autoMarks()
                                ? played.unused(cell)
                                : attempt.marks().getOrDefault(cell, Set.of())));
    }

    @Override
    public int rows() {
        return givens.order();
    }

    @Override
    public int columns() {
        return givens.order();
    }

    @Override
    public double cornerRadius() {
        return 0.03;
    }

    @Override
    public void paint(Pen pen) {
        Set<Cell> clashing = new HashSet<>();
        new LatinSquare(sheet.symbols(), givens.notation()).clashes().forEach(clash -> clashing.addAll(clash.cells()));
        if (pen.drawsShapes()) {
            paintShapes(pen, clashing);
        } else {
            paintDots(pen, clashing);
        }
        pen.frame(0, 0, columns(), rows(), pen.colour(ThemeColour.TEXT), 2);
    }

    private void paintShapes(Pen pen, Set<Cell> clashing) {
        pen.rectangle(0, 0, columns(), rows(), 0, ShapeStyle.fill(pen.colour(ThemeColour.PAPER)));
        wash(pen, step.lit(), Argb.mix(pen.colour(ThemeColour.PAPER), pen.colour(ThemeColour.ACCENT_TINT), phase));
        wash(pen, step.focus(), pen.colour(ThemeColour.MARK_TINT));
        wash(pen, clashing, pen.colour(ThemeColour.DANGER_TINT));
        Map<Cell, List<Integer>> struck = byCell(step.removed());
        Map<Cell, List<Integer>> supposed = byCell(step.supposed());
        Map<Cell, List<Integer>> placed = byCell(step.placed());
        CellRange visible = pen.visible();
        for (int row = visible.top(); row < visible.bottom(); row++) {
            for (int column = visible.left(); column < visible.right(); column++) {
                Cell cell = new Cell(row, column);
                if (sheet.symbols().get(cell) != LatinSquare.BLANK) {
                    paintSymbol(pen, cell, clashing.contains(cell), placed.containsKey(cell));
                } else {
                    paintBlank(pen, cell, struck.getOrDefault(cell, List.of()), supposed.getOrDefault(cell, List.of()));
                }
            }
        }
        pen.grid(pen.colour(ThemeColour.LINE));
    }

    private static Map<Cell, List<Integer>> byCell(List<Integer> triples) {
        return triples.stream()
                .collect(Collectors.groupingBy(
                        Triple::cell,
                        Collectors.mapping(triple -> Triple.get(triple, Triple.SYMBOL) + 1, Collectors.toList())));
    }

    private static double symbolSize(Pen pen) {
        return Math.min(0.62, Math.max(0.46, 14 / pen.scale()));
    }

    private void paintSymbol(Pen pen, Cell cell, boolean clashes, boolean fresh) {
        double x = cell.column() + 0.5;
        double y = cell.row() + 0.5;
        boolean given = givens.grid().get(cell) != LatinSquare.BLANK;
        int colour = Argb.faded(
                pen.colour(clashes ? ThemeColour.DANGER : given ? ThemeColour.TEXT : ThemeColour.ACCENT),
                fresh ? phase : 1);
        if (clashes) {
            pen.rectangle(x - 0.2, y + 0.08 + symbolSize(pen) * 0.36, 0.4, 0.035, 0.0175, ShapeStyle.fill(colour));
        } else if (fresh && step.placed().size() == 1) {
            pen.disc(
                    x,
                    y,
                    Math.min(0.46, symbolSize(pen) * 0.82),
                    ShapeStyle.stroke(colour, Math.max(1, pen.scale() / 60)));
        }
        pen.text(givens.name(sheet.symbols().get(cell)), x, y, symbolSize(pen), 0.8, colour, given);
    }

    private void paintBlank(Pen pen, Cell cell, List<Integer> struck, List<Integer> supposed) {
        SortedSet<Integer> marks = new TreeSet<>(sheet.marks().apply(cell));
        marks.addAll(struck);
        if (step.rule() != DeductionRule.TRIAL && !supposed.isEmpty()) {
            String both = supposed.stream().map(givens::name).collect(Collectors.joining("/"));
            pen.text(
                    both,
                    cell.column() + 0.5,
                    cell.row() + 0.5,
                    0.6 * symbolSize(pen),
                    1,
                    pen.colour(ThemeColour.MUTED),
                    false);
        } else if (marks.isEmpty()
                && givens.notation().asks()
                && !givens.playState().playing()) {
            pen.label("?", cell.column() + 0.5, cell.row() + 0.5, symbolSize(pen), 0.8, pen.colour(ThemeColour.MUTED));
        } else {
            paintMarks(pen, cell, List.copyOf(marks), struck, supposed);
        }
    }

    private void paintMarks(Pen pen, Cell cell, List<Integer> marks, List<Integer> struck, List<Integer> supposed) {
        boolean placesOfTheirOwn = rows() <= MAX_MARKS;
        int places = Math.max(5, placesOfTheirOwn ? rows() : marks.size());
        int across = (int) Math.ceil(Math.sqrt(places));
        int down = ((placesOfTheirOwn ? rows() : places) + across - 1) / across;
        double room = 0.88 / across;
        for (int i = 0; i < marks.size(); i++) {
            int symbol = marks.get(i);
            int place = placesOfTheirOwn ? symbol - 1 : i;
            int line = place / across;
            double x = cell.column() + 0.06 + (place % across + 0.5) * room;
            double y = cell.row() + 0.06 + (line + 0.5) * 0.88 / down;
            int colour = pen.colour(
                    struck.contains(symbol)
                            ? ThemeColour.DANGER
                            : supposed.contains(symbol) ? ThemeColour.ACCENT : ThemeColour.MUTED);
            pen.text(
                    givens.name(symbol),
                    x,
                    y,
                    Math.min(0.8 * room, Math.max(0.17, 12 / pen.scale())),
                    room,
                    colour,
                    supposed.contains(symbol));
            if (supposed.contains(symbol)) {
                pen.disc(x, y, room * 0.48, ShapeStyle.stroke(colour, 1));
            }
            if (struck.contains(symbol)) {
                double arm = 0.36 * room;
                pen.path(
                        VectorPath.lines(x - arm, y + arm, x - arm + 2 * arm * phase, y + arm - 2 * arm * phase),
                        ShapeStyle.stroke(colour, 1.4));
            }
        }
    }

    private void paintDots(Pen pen, Set<Cell> clashing) {
        int paper = pen.colour(ThemeColour.PAPER);
        pen.raster(paper, raster -> {
            raster.sample(
                    pen.visible(),
                    (row, column) -> givens.at(row, column) != LatinSquare.BLANK
                            ? pen.colour(ThemeColour.LINE)
                            : sheet.symbols().get(row, column) == LatinSquare.BLANK
                                    ? paper
                                    : pen.colour(ThemeColour.ACCENT));
            step.focus().forEach(cell -> raster.fill(cell.row(), cell.column(), 1, 1, pen.colour(ThemeColour.MARK)));
            clashing.forEach(cell -> raster.fill(cell.row(), cell.column(), 1, 1, pen.colour(ThemeColour.DANGER)));
        });
    }

    private static void wash(Pen pen, Collection<Cell> cells, int colour) {
        cells.forEach(cell -> pen.cell(cell.row(), cell.column(), 0, 0, ShapeStyle.fill(colour)));
    }
}
