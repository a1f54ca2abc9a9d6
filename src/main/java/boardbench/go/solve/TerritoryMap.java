package boardbench.go.solve;

import boardbench.core.Cell;
import boardbench.go.model.StoneColour;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Divides a position whose dead stones are known into regions. A region belongs to a player if only that player's living
 * stones touch it, and is otherwise neutral.
 */
final class TerritoryMap {
    /** An eye space of this size makes two eyes in almost any shape. */
    private static final int LARGE_EYE = 6;

    /** A border counts as open only if each move that closes it gains this many points. Less is a common leftover. */
    private static final int MIN_POINTS_PER_GAP = 2;

    private final Position position;
    private final Set<Cell> dead;
    private final Map<Cell, StoneColour> owners = new HashMap<>();
    private final List<List<Cell>> neutralRegions = new ArrayList<>();

    TerritoryMap(Position position, Set<Cell> dead) {
        this.position = position;
        this.dead = dead;
        for (List<Cell> region : components(position.points(), point -> livingStone(point) == null)) {
            List<StoneColour> border = Stream.of(StoneColour.values())
                    .filter(colour -> region.stream().anyMatch(point -> touches(point, colour)))
                    .toList();
            if (border.size() == 1) {
                region.forEach(point -> owners.put(point, border.get(0)));
            } else {
                neutralRegions.add(region);
            }
        }
    }

    @Nullable
    StoneColour livingStone(Cell point) {
        return dead.contains(point) ? null : position.at(point);
    }

    /** Returns the player whose stones enclose a point, or null if it is neutral or has a living stone. */
    @Nullable
    StoneColour owner(Cell point) {
        return owners.get(point);
    }

    Set<Cell> enclosedPoints() {
        return owners.keySet();
    }

    /** Returns the enclosed points that Japanese rules do not count: false eyes that must be filled, and eyes in a seki. */
    Set<Cell> falseAndSekiEyes() {
        Set<Cell> uncounted = new HashSet<>();
        for (StoneColour player : StoneColour.values()) {
            Set<Cell> filled = falseEyes(player);
            uncounted.addAll(filled);
            for (List<Cell> group : components(position.points(), point -> livingStone(point) != player.opponent())) {
                List<Cell> eyeSpace = group.stream()
                        .filter(point -> owner(point) == player && !filled.contains(point))
                        .toList();
                List<Cell> neutral = group.stream().filter(this::isNeutral).toList();
                // A group with one eye lives only because neither player can fill the liberties that they share.
                if (!neutral.isEmpty()
                        && neutral.stream().allMatch(point -> touches(point, player.opponent()))
                        && !makesTwoEyes(eyeSpace)) {
                    uncounted.addAll(eyeSpace);
                }
            }
        }
        return uncounted;
    }

    /**
     * Returns the points that a player has to fill even after getting every neutral point, because a chain has no other
     * liberty. Filling one can put the next chain in atari.
     */
    private Set<Cell> falseEyes(StoneColour player) {
        Set<Cell> filled = new HashSet<>();
        Predicate<Cell> solid = point -> livingStone(point) == player || isNeutral(point) || filled.contains(point);
        for (boolean changed = true; changed; ) {
            changed = false;
            for (List<Cell> chain : components(position.points(), solid)) {
                List<Cell> liberties = chain.stream()
                        .flatMap(position::neighbours)
                        .filter(point -> owner(point) == player && !filled.contains(point))
                        .distinct()
                        .limit(2)
                        .toList();
                if (liberties.size() == 1
                        && position.neighbours(liberties.get(0)).anyMatch(next -> !chain.contains(next))
                        && chain.stream()
                                .filter(this::isNeutral)
                                .allMatch(point -> touches(point, player.opponent()))) {
                    filled.addAll(liberties);
                    changed = true;
                    break;
                }
            }
        }
        return filled;
    }

    /** Whether an eye space is large, is in two parts, or falls into two when its owner plays in it. */
    private boolean makesTwoEyes(List<Cell> space) {
        return space.size() >= LARGE_EYE
                || components(space, space::contains).size() > 1
                || space.stream()
                        .filter(point -> !dead.contains(point))
                        .anyMatch(move -> components(space, point -> space.contains(point) && !point.equals(move))
                                        .size()
                                > 1);
    }

    /**
     * Returns where borders are still open: the gaps that keep a region from being territory, or the whole of a wide
     * neutral region that has no such gaps.
     */
    Set<Cell> openBorders() {
        Set<Cell> open = new HashSet<>();
        for (List<Cell> region : neutralRegions) {
            List<Cell> gaps = Stream.of(StoneColour.values())
                    .flatMap(player -> gaps(region, player).stream())
                    .toList();
            boolean wide =
                    region.stream().anyMatch(point -> position.neighbours(point).allMatch(this::isNeutral));
            open.addAll(gaps.isEmpty() && wide ? region : gaps);
        }
        // A few stones of one colour enclose the whole board, but that is no finished game.
        if (owners.size() - dead.size() > 0.9 * position.points().size()) {
            open.addAll(owners.keySet());
        }
        return open;
    }

    private List<Cell> gaps(List<Cell> region, StoneColour player) {
        List<Cell> gaps = new ArrayList<>();
        for (List<Cell> inside : components(region, point -> isNeutral(point) && !touches(point, player.opponent()))) {
            List<Cell> exits = inside.stream()
                    .flatMap(position::neighbours)
                    .filter(point -> isNeutral(point) && touches(point, player.opponent()))
                    .distinct()
                    .toList();
            long wall = inside.stream().filter(point -> touches(point, player)).count();
            if (inside.size() >= MIN_POINTS_PER_GAP * exits.size() && wall >= exits.size()) {
                gaps.addAll(exits);
            }
        }
        return gaps;
    }

    /** Counts the neutral points that a finished game would not have: those with a dead stone, or not next to both players. */
    long unsettledPointCount() {
        return neutralRegions.stream()
                .flatMap(List::stream)
                .filter(point -> dead.contains(point)
                        || !touches(point, StoneColour.BLACK)
                        || !touches(point, StoneColour.WHITE))
                .count();
    }

    private boolean isNeutral(Cell point) {
        return livingStone(point) == null && owner(point) == null;
    }

    private boolean touches(Cell point, StoneColour colour) {
        return position.neighbours(point).anyMatch(next -> livingStone(next) == colour);
    }

    /** Returns the connected sets of points that pass a test and include one of {@code starts}. */
    private List<List<Cell>> components(List<Cell> starts, Predicate<Cell> test) {
        List<List<Cell>> components = new ArrayList<>();
        Set<Cell> seen = new HashSet<>();
        for (Cell start : starts) {
            if (!seen.contains(start) && test.test(start)) {
                List<Cell> component = position.floodFill(start, test);
                seen.addAll(component);
                components.add(component);
            }
        }
        return components;
    }
}
