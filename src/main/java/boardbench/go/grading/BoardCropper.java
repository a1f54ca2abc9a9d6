package boardbench.go.grading;

import boardbench.go.model.Game;
import boardbench.puzzle.grading.GridFinder;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Crops the boards in some outputs to the one rectangle that holds all of their moves, and numbers its rows and columns. */
final class BoardCropper {
    private static final int SIDE = Game.DEFAULT_SIDE;

    private final IntSummaryStatistics rows = new IntSummaryStatistics();
    private final IntSummaryStatistics columns = new IntSummaryStatistics();

    private BoardCropper() {}

    /** Returns the outputs as they are unless each has whole boards. */
    static List<String> crop(List<String> outputs) {
        BoardCropper cropper = new BoardCropper();
        boolean hasBoards = outputs.stream().allMatch(cropper::measure);
        return hasBoards && cropper.rows.getCount() > 0
                ? outputs.stream().map(cropper::cropped).toList()
                : outputs;
    }

    private static boolean isRow(String line) {
        return !line.contains("=") && GridFinder.values(line).size() == SIDE;
    }

    private boolean measure(String output) {
        List<List<String>> lines = output.lines()
                .filter(BoardCropper::isRow)
                .map(GridFinder::values)
                .toList();
        for (int row = 0; row < lines.size(); row++) {
            for (int column = 0; column < SIDE; column++) {
                if (!lines.get(row).get(column).matches("[0.+]")) {
                    rows.accept(row % SIDE);
                    columns.accept(column);
                }
            }
        }
        return !lines.isEmpty() && lines.size() % SIDE == 0;
    }

    private String cropped(String output) {
        List<String> kept = new ArrayList<>();
        int count = 0;
        for (String line : output.lines().toList()) {
            if (!isRow(line)) {
                kept.add(line);
                continue;
            }
            int row = count++ % SIDE;
            if (row == 0) {
                kept.add(line("x=", column -> Integer.toString(column + 1)));
            }
            if (row >= rows.getMin() && row <= rows.getMax()) {
                kept.add(line("y=" + (SIDE - row), GridFinder.values(line)::get));
            }
        }
        return String.join("\n", kept) + "\n";
    }

    private String line(String heading, IntFunction<String> value) {
        return IntStream.rangeClosed(columns.getMin(), columns.getMax())
                .mapToObj(column -> " %3s".formatted(value.apply(column)))
                .collect(Collectors.joining("", "%-4s".formatted(heading), ""));
    }
}
