package boardbench.latin.solve.search;

import boardbench.core.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Local search after SRLS (Xie and others, IJCAI 2024). Every row stays a permutation, so that only columns clash, and a
 * move swaps two free cells of a row. It finds completions that no complete method reaches, but can never refute.
 *
 * <p>The inner loop allocates nothing. A cell's cost for any symbol is one look-up in a flat table that is kept up to
 * date, and the clashing cells are kept in a list.
 */
final class TabuSearch {
    /** A clash outweighs any number of symbols outside their candidates that one move can change. */
    private static final int CLASH = 8;

    /** A move is forbidden for as many moves as there are clashes, and a random few more, up to this. */
    private static final int EXTRA_TENURE = 5;

    /** How many clashes the search may stray above its best state, and how many more it gains, one every so many relapses. */
    private static final int LEASH = 10;

    private static final int MORE_LEASH = 5;
    private static final int RELAPSES_TO_A_CLASH = 1000;

    /** Far from a completion, good moves are plenty, and only so many of the clashing cells are looked at. */
    private static final int MAX_LOOKED_AT = 128;

    private final Grid fixed;

    /** The free cells are numbered row by row, and so are the symbols that the rows lack: a row's have the same numbers. */
    private final int[] rowStart;

    private final int[] rowEnd;
    private final int[] symbolNames;
    private final int[] symbols;

    /** A cell's entries in the tables below are at its offset plus the numbers of its row's symbols. */
    private final int[] offsets;

    /** CLASH for each other cell of the column that holds the symbol, and 1 more if it is no candidate. */
    private final short[] costs;

    private final long[] tabuUntil;

    /** For each entry: the cells of its column that could hold its symbol, each followed by that symbol's number there. */
    private final int[][] rivals;

    /** Each cell's cost for the symbol that it holds. */
    private final int[] held;

    private final int[] clashing;
    private final int[] placeInList;
    private final int[] bestSymbols;
    private int clashingCount;
    private int clashes;
    private int fewest;
    private long moves;
    private long relapses;
    private long random;

    /** Starts from a random permutation in each row of filtered candidates. */
    TabuSearch(Candidates candidates, long seed) {
        int order = candidates.order();
        int free = candidates.open();
        fixed = candidates.grid();
        random = new SplittableRandom(seed).nextLong() | 1;
        rowStart = new int[free];
        rowEnd = new int[free];
        symbolNames = new int[free];
        symbols = new int[free];
        offsets = new int[free];
        held = new int[free];
        clashing = new int[free];
        placeInList = new int[free];
        int entries = 0;
        for (int row = 0, first = 0; row < order; row++) {
            int end = deal(candidates, row, first);
            for (int cell = first; cell < end; cell++, entries += end - first) {
                rowStart[cell] = first;
                rowEnd[cell] = end;
                offsets[cell] = entries - first;
            }
            first = end;
        }
        costs = new short[entries];
        tabuUntil = new long[entries];
        rivals = new int[entries][];
        link(candidates);
        Arrays.fill(placeInList, -1);
        for (int cell = 0; cell < free; cell++) {
            clashes += costs[offsets[cell] + symbols[cell]] / CLASH;
            spread(cell, CLASH);
            refresh(cell);
        }
        bestSymbols = symbols.clone();
        fewest = clashes;
    }

    /** Numbers the symbols that a row lacks from {@code first} on, deals them to its cells, and gives the next number. */
    private int deal(Candidates candidates, int row, int first) {
        int next = first;
        for (int symbol = 0; symbol < candidates.order(); symbol++) {
            if (!candidates.isMet(candidates.need(Triple.of(row, 0, symbol), Triple.COLUMN))) {
                int other = first + below(next - first + 1);
                symbolNames[next] = symbol;
                symbols[next] = symbols[other];
                symbols[other] = next++;
            }
        }
        return next;
    }

    /** Fills in what the givens and the filter add to each cost, and who is whose rival. */
    private void link(Candidates candidates) {
        int order = candidates.order();
        int[] places = IntStream.range(0, order * order)
                .filter(place -> fixed.get(place / order, place % order) == 0)
                .toArray();
        Map<Integer, List<Integer>> byColumn =
                IntStream.range(0, places.length).boxed().collect(Collectors.groupingBy(cell -> places[cell] % order));
        byColumn.forEach((column, cells) -> {
            int[][] lists = new int[order][0];
            for (int cell : cells) {
                for (int symbol = rowStart[cell]; symbol < rowEnd[cell]; symbol++) {
                    int[] longer = Arrays.copyOf(lists[symbolNames[symbol]], lists[symbolNames[symbol]].length + 2);
                    longer[longer.length - 2] = cell;
                    longer[longer.length - 1] = symbol;
                    lists[symbolNames[symbol]] = longer;
                }
            }
            for (int cell : cells) {
                for (int symbol = rowStart[cell]; symbol < rowEnd[cell]; symbol++) {
                    int triple = Triple.of(places[cell] / order, column, symbolNames[symbol]);
                    costs[offsets[cell] + symbol] =
                            (short) ((candidates.isMet(candidates.need(triple, Triple.ROW)) ? CLASH : 0)
                                    + (candidates.has(triple) ? 0 : 1));
                    rivals[offsets[cell] + symbol] = lists[symbolNames[symbol]];
                }
            }
        });
    }

    /** Makes up to so many moves, and gives the completion if that reaches one. */
    Optional<Grid> run(int max, BooleanSupplier stopped) {
        for (int i = 0; i < max && clashes > 0 && (i % 16 > 0 || !stopped.getAsBoolean()); i++) {
            step();
        }
        if (clashes > 0) {
            return Optional.empty();
        }
        int[][] cells = fixed.toArray();
        int next = 0;
        for (int[] row : cells) {
            for (int column = 0; column < row.length; column++) {
                row[column] = row[column] > 0 ? row[column] : symbolNames[symbols[next++]] + 1;
            }
        }
        return Optional.of(Grid.wrap(cells));
    }

    private void step() {
        moves++;
        int best = Integer.MAX_VALUE;
        int ties = 0;
        int first = clashing[below(clashingCount)];
        int second = first;
        // A forbidden move is taken after all if it beats the best state so far.
        int record = (fewest - clashes) * CLASH - CLASH / 2;
        int start = clashingCount > MAX_LOOKED_AT ? below(clashingCount - MAX_LOOKED_AT + 1) : 0;
        for (int i = start; i < Math.min(clashingCount, start + MAX_LOOKED_AT); i++) {
            int a = clashing[i];
            int symbolA = symbols[a];
            int offsetA = offsets[a];
            int heldA = held[a];
            int end = rowEnd[a];
            int width = end - rowStart[a];
            for (int b = rowStart[a], entryB = offsets[b] + symbolA; b < end; b++, entryB += width) {
                int change = costs[offsetA + symbols[b]] + costs[entryB] - held[b] - heldA;
                if (change > best || b == a) {
                    continue;
                }
                if ((tabuUntil[offsetA + symbols[b]] > moves || tabuUntil[entryB] > moves) && change >= record) {
                    continue;
                }
                ties = change < best ? 1 : ties + 1;
                best = change;
                if (below(ties) == 0) {
                    first = a;
                    second = b;
                }
            }
        }
        swap(first, second);
        keepNearBest();
    }

    private void swap(int a, int b) {
        int symbolA = symbols[a];
        int symbolB = symbols[b];
        long until = moves + Math.min(clashes, MAX_LOOKED_AT) + 2 + below(EXTRA_TENURE);
        tabuUntil[offsets[a] + symbolA] = until;
        tabuUntil[offsets[b] + symbolB] = until;
        set(a, symbolB);
        set(b, symbolA);
    }

    /** Goes back to the best state on straying too far from it. The leash slowly grows. */
    private void keepNearBest() {
        if (clashes <= fewest) {
            fewest = clashes;
            System.arraycopy(symbols, 0, bestSymbols, 0, symbols.length);
        } else if (clashes - fewest > LEASH + Math.min(MORE_LEASH, relapses / RELAPSES_TO_A_CLASH)) {
            relapses++;
            moves += clashes + EXTRA_TENURE;
            for (int cell = 0; cell < symbols.length; cell++) {
                if (symbols[cell] != bestSymbols[cell]) {
                    set(cell, bestSymbols[cell]);
                }
            }
        }
    }

    private void set(int cell, int symbol) {
        spread(cell, -CLASH);
        clashes += costs[offsets[cell] + symbol] / CLASH - held[cell] / CLASH;
        symbols[cell] = symbol;
        spread(cell, CLASH);
        refresh(cell);
    }

    /** Changes what a cell's symbol costs the other cells of its column. */
    private void spread(int cell, int by) {
        int[] others = rivals[offsets[cell] + symbols[cell]];
        for (int i = 0; i < others.length; i += 2) {
            int other = others[i];
            if (other != cell) {
                costs[offsets[other] + others[i + 1]] += (short) by;
                if (symbols[other] == others[i + 1]) {
                    refresh(other);
                }
            }
        }
    }

    /** Looks up a cell's cost anew, and puts it on the list of clashing ones or takes it off. */
    private void refresh(int cell) {
        held[cell] = costs[offsets[cell] + symbols[cell]];
        boolean inClash = held[cell] >= CLASH;
        int place = placeInList[cell];
        if (inClash && place < 0) {
            placeInList[cell] = clashingCount;
            clashing[clashingCount++] = cell;
        } else if (!inClash && place >= 0) {
            clashing[place] = clashing[--clashingCount];
            placeInList[clashing[place]] = place;
            placeInList[cell] = -1;
        }
    }

    private int below(int bound) {
        random ^= random << 13;
        random ^= random >>> 7;
        random ^= random << 17;
        return (int) (((random >>> 32) * bound) >>> 32);
    }
}
