package boardbench.ui.control;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.TextArea;

/** Displays an answer with its columns aligned. Copying from it gives the answer's own spacing. */
public final class AnswerTextArea extends TextArea {
    private static final Pattern PADDING = Pattern.compile("(?m)^ +|(?<= ) +");

    private boolean padded;

    public AnswerTextArea() {
        getStyleClass().add("answer");
        setEditable(false);
    }

    /** An answer that already has padding is displayed as it is. */
    public void setAnswer(String answer) {
        padded = !PADDING.matcher(answer).find();
        setText(padded ? aligned(answer) : answer);
    }

    @Override
    public void copy() {
        String selected = padded ? PADDING.matcher(getSelectedText()).replaceAll("") : getSelectedText();
        if (!selected.isEmpty()) {
            Controls.copyText(selected);
        }
    }

    /** Right-aligns the leading rows of numbers and symbols. A line such as {@code 1 = 8} ends the grid. */
    private static String aligned(String answer) {
        List<String> lines = answer.lines().collect(Collectors.toCollection(ArrayList::new));
        List<String[]> rows = lines.stream()
                .takeWhile(line -> !line.contains("="))
                .map(line -> line.split(" ", -1))
                .toList();
        Map<Integer, Integer> widths = new HashMap<>();
        for (String[] row : rows) {
            for (int column = 0; column < row.length; column++) {
                widths.merge(column, row[column].length(), Math::max);
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            String[] row = rows.get(i);
            lines.set(
                    i,
                    IntStream.range(0, row.length)
                            .mapToObj(column ->
                                    " ".repeat(widths.getOrDefault(column, 0) - row[column].length()) + row[column])
                            .collect(Collectors.joining(" ")));
        }
        return String.join("\n", lines);
    }
}
