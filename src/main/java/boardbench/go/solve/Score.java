package boardbench.go.solve;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameNode;
import boardbench.go.model.Handicap;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts a finished position, both by territory and by area. An empty region belongs to a player if only that player's
 * living stones touch it. The caller says which stones are dead, and which regions are eyes in a seki.
 */
public final class Score {
    private final Position position;
    private final Size size;
    private final Set<Cell> marked;
    private final GameInfo info;
    private final Map<Cell, StoneColour> owners = new HashMap<>();

    /** What is counted: territory and prisoners as in Japan and Korea, or territory and living stones as in China. */
    public enum Method {
        TERRITORY,
        AREA
    }

    /** Counts a position in which {@code marked} holds the dead stones and the empty points that are eyes in a seki. */
    public Score(Game game, Position position, Set<Cell> marked) {
        this.position = position;
        this.size = game.size();
        this.marked = marked;
        info = game.info();
        Set<Cell> seen = new HashSet<>();
        for (Cell point : points().toList()) {
            if (livingStone(point) == null && !seen.contains(point)) {
                List<Cell> region = region(point);
                seen.addAll(region);
                List<StoneColour> border = region.stream()
                        .flatMap(this::neighbours)
                        .flatMap(next -> Stream.ofNullable(livingStone(next)))
                        .distinct()
                        .toList();
                if (border.size() == 1) {
                    region.forEach(inside -> owners.put(inside, border.get(0)));
                }
            }
        }
    }

    /** Returns the dead stones and seki eyes that a node's stored territory implies. */
    public static Set<Cell> storedMarks(GameCursor cursor, Position position) {
        Game game = cursor.line().game();
        Set<Cell> territory = new HashSet<>();
        Set<Cell> marked = new HashSet<>();
        for (StoneColour player : StoneColour.values()) {
            for (Cell point : SgfPoints.parseList(cursor.node().values(property(player)), game.size())) {
                territory.add(point);
                if (position.at(point.row(), point.column()) == player.opponent()) {
                    marked.add(point);
                }
            }
        }
        if (!territory.isEmpty()) {
            new Score(game, position, Set.copyOf(marked))
                    .owners.keySet().stream()
                            .filter(point -> !territory.contains(point))
                            .forEach(marked::add);
        }
        return marked;
    }

    /**
     * Returns the marks after a click on a point. A click on a stone changes its group between dead and alive, and a
     * click on an empty point changes its region between territory and seki.
     */
    public Set<Cell> marksAfterClick(Cell point) {
        StoneColour colour = stone(point);
        Set<Cell> changed = new HashSet<>();
        if (colour != null) {
            // Chains that share a liberty live or die together.
            point
                    .floodFill(
                            size.rows(),
                            size.columns(),
                            next -> stone(next) == colour
                                    || (stone(next) == null
                                            && neighbours(next)
                                                            .filter(at -> stone(at) == colour)
                                                            .count()
                                                    > 1))
                    .stream()
                    .filter(next -> stone(next) == colour)
                    .forEach(changed::add);
        } else if (owners.containsKey(point) || marked.contains(point)) {
            region(point).stream().filter(next -> stone(next) == null).forEach(changed::add);
        }
        Set<Cell> next = new HashSet<>(marked);
        if (marked.contains(point)) {
            next.removeAll(changed);
        } else {
            next.addAll(changed);
        }
        return next;
    }

    public @Nullable StoneColour stone(Cell point) {
        return position.at(point.row(), point.column());
    }

    public @Nullable StoneColour livingStone(Cell point) {
        return marked.contains(point) ? null : stone(point);
    }

    /** Returns the player for whom a point without a living stone counts, or null if the point is neutral. */
    public @Nullable StoneColour owner(Cell point, Method method) {
        boolean seki = marked.contains(point) && stone(point) == null;
        return seki && method == Method.TERRITORY ? null : owners.get(point);
    }

    public List<Cell> territory(StoneColour player, Method method) {
        return points().filter(point -> owner(point, method) == player).toList();
    }

    /** Returns the stones that a player scores: prisoners and dead stones by territory, or living stones by area. */
    public int stones(StoneColour player, Method method) {
        if (method == Method.AREA) {
            return (int) points().filter(point -> livingStone(point) == player).count();
        }
        return position.captures(player)
                + (int) marked.stream()
                        .filter(point -> stone(point) == player.opponent())
                        .count();
    }

    /** Whether the record has a komi that is not understood, so that the totals lack it. */
    public boolean isKomiUnclear() {
        return info.komi().isEmpty() && !info.komiText().isEmpty();
    }

    public BigDecimal komi() {
        return info.komi().orElse(BigDecimal.ZERO);
    }

    /**
     * Returns the points that a player gets for the opponent's handicap stones. Only area counting has any: one for
     * each stone, one fewer under AGA rules, and none under New Zealand or Tromp-Taylor rules.
     */
    public int handicapPoints(StoneColour player, Method method) {
        int stones = Handicap.of(info);
        // White has the handicap stones in a game whose colours were swapped.
        StoneColour receiver = info.root().has("AW") && !info.root().has("AB") ? StoneColour.WHITE : StoneColour.BLACK;
        if (method == Method.TERRITORY || player == receiver || stones < 2 || hasRules("nz|new zealand|tromp")) {
            return 0;
        }
        return hasRules("aga") ? stones - 1 : stones;
    }

    public BigDecimal total(StoneColour player, Method method) {
        BigDecimal points = BigDecimal.valueOf(
                territory(player, method).size() + (long) stones(player, method) + handicapPoints(player, method));
        return player == StoneColour.WHITE ? points.add(komi()) : points;
    }

    /** Returns the result as SGF writes it: {@code B+3.5}, {@code W+12}, or {@code 0} for a draw. */
    public String result(Method method) {
        BigDecimal lead = total(StoneColour.BLACK, method).subtract(total(StoneColour.WHITE, method));
        if (lead.signum() == 0) {
            return "0";
        }
        return (lead.signum() > 0 ? "B+" : "W+")
                + lead.abs().stripTrailingZeros().toPlainString();
    }

    /** Stores the territory in the cursor's node. */
    public GameCursor.Edit storeTerritory(GameCursor cursor, Method method) {
        GameNode node = cursor.node();
        for (StoneColour player : StoneColour.values()) {
            node = node.with(
                    property(player),
                    territory(player, method).stream().map(SgfPoints::format).toList());
        }
        return cursor.replaceNode(node);
    }

    private boolean hasRules(String names) {
        return info.text("RU").matches("(?i)(" + names + ").*");
    }

    private static String property(StoneColour player) {
        return player == StoneColour.BLACK ? "TB" : "TW";
    }

    private List<Cell> region(Cell start) {
        return start.floodFill(size.rows(), size.columns(), next -> livingStone(next) == null);
    }

    private Stream<Cell> neighbours(Cell point) {
        return point.neighbours().stream().filter(next -> next.isWithin(size.rows(), size.columns()));
    }

    private Stream<Cell> points() {
        return IntStream.range(0, size.rows() * size.columns())
                .mapToObj(index -> new Cell(index / size.columns(), index % size.columns()));
    }
}
