package boardbench.go.grading;

import boardbench.go.io.GoFormat;
import boardbench.go.model.Game;
import boardbench.i18n.Message;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.grading.ConventionRules;
import boardbench.puzzle.grading.GridFinder;
import java.util.ArrayList;
import java.util.List;

/** Programs read records up to a 0, up to the end of the input or after a count, and may print text around the boards. */
final class GoConventions implements ConventionRules<Game> {
    @Override
    public List<Convention<Game>> candidates() {
        return List.of(Convention.basedOn(GoFormat.PLAIN).with(Convention.FRAMING, Convention.Framing.ZEROS));
    }

    @Override
    public List<List<Game>> probes(Convention<Game> convention) {
        Game sample = GoGrader.game(4, 4, 16, 4, 4, 16);
        Game repeat = GoGrader.game(2, 3, 5, 1, 2, 3);
        return List.of(List.of(sample), List.of(GoGrader.game(10, 10)), List.of(repeat), List.of(repeat, sample));
    }

    @Override
    public String inputText(List<Game> input, Convention<Game> convention) {
        return convention.format().inputText(input).replaceFirst("0\n\\z", "");
    }

    /** Drops the lines of text and the lone numbers. Every other line of values stays, so a stray one is an error. */
    @Override
    public List<String> findAnswers(String output, List<Game> input, Convention<Game> convention) {
        List<String> kept = new ArrayList<>();
        for (String line : GridFinder.lines(output.replaceAll("(?<!\\S)[.+](?!\\S)", "0"))) {
            List<String> values = GridFinder.values(GridFinder.afterPrompt(line));
            if (line.matches("[\\d\\s=]*")
                    && (line.contains("=") || values.size() > 1 || line.length() > Game.DEFAULT_SIDE)) {
                kept.add(line);
            } else if (values.size() == Game.DEFAULT_SIDE && values.stream().allMatch(GridFinder::isNumber)) {
                kept.add(String.join(" ", values));
            }
        }
        return kept.size() < Game.DEFAULT_SIDE ? List.of() : List.of(String.join("\n", kept) + "\n");
    }

    @Override
    public Message describeInput(Convention<Game> convention) {
        return Message.of("grading.go.records");
    }

    @Override
    public Message describeOutput(Convention<Game> convention) {
        return Message.of("grading.go.boards");
    }
}
