package boardbench.match3;

import boardbench.match3.model.Match3Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** A level played the plain way, with a copy and a rescan of the whole board for everything. It checks the fast simulation. */
public final class PlainGame {
    private PlainGame() {}

    /** The share of games that the random or the greedy player wins. */
    public static double winRate(Match3Board level, boolean greedy, int games) {
        Random random = new Random(7);
        return (double) IntStream.range(0, games)
                        .filter(game -> wins(level, greedy, random))
                        .count()
                / games;
    }

    private static boolean wins(Match3Board level, boolean greedy, Random random) {
        int[] colours = level.refillColours();
        IntSupplier newTile = () -> colours[random.nextInt(colours.length)];
        int[][] cells = level.grid().toArray();
        fall(cells, newTile);
        cascade(cells, new int[10], newTile);
        int[] needed = needed(level);
        for (int move = 0; move < level.rules().moveLimit() && sum(needed) > 0; move++) {
            List<int[][]> options = boardsAfterSwaps(cells);
            for (int tries = 0; tries < 2000 && options.isEmpty(); tries++) {
                shuffle(cells, random);
                options = RescanOracle.eliminate(copy(cells)) > 0 ? List.of() : boardsAfterSwaps(cells);
            }
            if (options.isEmpty()) {
                return false;
            }
            options = greedy ? bestInSight(options, needed) : options;
            cells = options.get(random.nextInt(options.size()));
            cascade(cells, needed, newTile);
        }
        return sum(needed) == 0;
    }

    /** The count of each colour's goal. Colours go up to 9. */
    public static int[] needed(Match3Board level) {
        int[] needed = new int[10];
        level.rules().goals().forEach(goal -> needed[goal.target()] = goal.count());
        return needed;
    }

    /** For each valid swap on a stable board, the board with its two tiles exchanged. */
    public static List<int[][]> boardsAfterSwaps(int[][] cells) {
        List<int[][]> boards = new ArrayList<>();
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells[0].length; c++) {
                for (int down = 0; down <= 1; down++) {
                    int y = r + down;
                    int x = c + 1 - down;
                    if (y < cells.length && x < cells[0].length && cells[r][c] > 0 && cells[y][x] > 0) {
                        int[][] swapped = copy(cells);
                        swapped[r][c] = cells[y][x];
                        swapped[y][x] = cells[r][c];
                        if (RescanOracle.eliminate(copy(swapped)) > 0) {
                            boards.add(swapped);
                        }
                    }
                }
            }
        }
        return boards;
    }

    /** The boards whose cascade without new tiles leaves the fewest tiles needed. */
    public static List<int[][]> bestInSight(List<int[][]> boards, int[] needed) {
        TreeMap<Integer, List<int[][]>> byNeed = new TreeMap<>();
        for (int[][] board : boards) {
            int[] left = needed.clone();
            cascade(copy(board), left, () -> 0);
            byNeed.computeIfAbsent(sum(left), need -> new ArrayList<>()).add(board);
        }
        return byNeed.firstEntry().getValue();
    }

    private static void cascade(int[][] cells, int[] needed, IntSupplier newTile) {
        while (clear(cells, needed)) {
            fall(cells, newTile);
        }
    }

    /** Clears the runs, counts their tiles towards the goals, and returns whether there was a run. */
    public static boolean clear(int[][] cells, int[] needed) {
        int[][] before = copy(cells);
        boolean cleared = RescanOracle.eliminate(cells) > 0;
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells[0].length; c++) {
                if (cells[r][c] != before[r][c] && needed[before[r][c]] > 0) {
                    needed[before[r][c]]--;
                }
            }
        }
        return cleared;
    }

    public static void fall(int[][] cells, IntSupplier newTile) {
        for (int c = 0; c < cells[0].length; c++) {
            for (int r = cells.length - 1; r >= 0; r--) {
                for (int above = r - 1; above >= 0 && cells[r][c] == 0; above--) {
                    if (cells[above][c] > 0) {
                        cells[r][c] = cells[above][c];
                        cells[above][c] = 0;
                    }
                }
                if (cells[r][c] == 0) {
                    cells[r][c] = newTile.getAsInt();
                }
            }
        }
    }

    private static void shuffle(int[][] cells, Random random) {
        List<Integer> tiles = new ArrayList<>(Arrays.stream(cells)
                .flatMapToInt(Arrays::stream)
                .filter(tile -> tile > 0)
                .boxed()
                .toList());
        Collections.shuffle(tiles, random);
        for (int[] row : cells) {
            Arrays.setAll(row, c -> row[c] > 0 ? tiles.remove(/* index */ tiles.size() - 1) : row[c]);
        }
    }

    public static int[][] copy(int[][] cells) {
        return Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
    }

    private static int sum(int[] counts) {
        return Arrays.stream(counts).sum();
    }
}
