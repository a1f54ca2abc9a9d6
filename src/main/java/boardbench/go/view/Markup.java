package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Everything that is drawn over the stones of a picture.
 *
 * @param marks the shapes and labels
 * @param territory the owner of each point of {@code TB} and {@code TW}
 * @param selected the points of {@code SL}
 * @param dimmed the points of {@code DD}
 */
public record Markup(
        Map<Cell, NodeMarks.Mark> marks,
        List<Line> lines,
        Map<Cell, StoneColour> territory,
        Set<Cell> selected,
        Set<Cell> dimmed) {
    public static final Markup NONE = new Markup(Map.of(), List.of(), Map.of(), Set.of(), Set.of());

    /** A line ({@code LN}) or an arrow ({@code AR}) between two points. */
    public record Line(Cell from, Cell to, boolean arrow) {}

    /** Returns the markup at a step. Dimming stays in effect until a later node changes it. */
    public static Markup at(GameLine line, int step) {
        GameNode node = line.node(step);
        Size size = line.game().size();
        List<Line> lines = new ArrayList<>();
        for (String id : List.of("LN", "AR")) {
            for (String value : node.values(id)) {
                List<Cell> ends = SgfPoints.parseList(List.of(value.split(":", -1)), size);
                if (ends.size() == 2 && !ends.get(0).equals(ends.get(1))) {
                    lines.add(new Line(ends.get(0), ends.get(1), id.equals("AR")));
                }
            }
        }
        Map<Cell, StoneColour> territory = new HashMap<>();
        SgfPoints.parseList(node.values("TB"), size).forEach(point -> territory.put(point, StoneColour.BLACK));
        SgfPoints.parseList(node.values("TW"), size).forEach(point -> territory.put(point, StoneColour.WHITE));
        return new Markup(
                NodeMarks.of(node, size),
                lines,
                territory,
                Set.copyOf(SgfPoints.parseList(node.values("SL"), size)),
                Set.copyOf(SgfPoints.parseList(line.inheritedValues("DD", step), size)));
    }

    /** Adds the markup of a later step. Where the two differ, the later step decides. */
    public Markup plus(Markup later) {
        Map<Cell, NodeMarks.Mark> allMarks = new HashMap<>(marks);
        allMarks.putAll(later.marks);
        return new Markup(
                allMarks,
                Stream.concat(lines.stream(), later.lines.stream()).distinct().toList(),
                later.territory.isEmpty() ? territory : later.territory,
                Stream.concat(selected.stream(), later.selected.stream()).collect(Collectors.toSet()),
                later.dimmed);
    }

    public Markup withMarks(Map<Cell, NodeMarks.Mark> newMarks) {
        return new Markup(newMarks, lines, territory, selected, dimmed);
    }

    /** Returns the points that a cropped picture must include to show this markup. */
    public List<Cell> points() {
        return Stream.of(
                        marks.keySet().stream(),
                        lines.stream().flatMap(line -> Stream.of(line.from(), line.to())),
                        territory.keySet().stream(),
                        selected.stream())
                .flatMap(Function.identity())
                .toList();
    }
}
