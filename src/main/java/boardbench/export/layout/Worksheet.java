package boardbench.export.layout;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The exercises of a worksheet, by section. Making them solves the boards, so they are kept while the options change. */
public record Worksheet(List<Entry> entries) {
    public Worksheet {
        entries = entries.stream()
                .sorted(Comparator.comparingInt(entry ->
                        entry.exercise().section().map(Exercise.Section::rank).orElse(Integer.MAX_VALUE)))
                .toList();
    }

    /** The options of a puzzle's exercises. */
    public static List<Option<?>> options(Puzzle<?> puzzle) {
        return puzzle.exerciseFactory().orElse(null) instanceof Exercise.ConfigurableFactory<?> factory
                ? factory.options()
                : List.of();
    }

    /** An exercise, with the title of its puzzle and the name of its board, which may be empty. */
    public record Entry(Exercise exercise, Message puzzleTitle, String name) {}

    /** Makes the exercises for all boards of a document. Each board has its own time limit. */
    public static <B> Worksheet of(Document<B> document, OptionValues values, Duration timeLimit, TaskMonitor monitor)
            throws BadInputException {
        Puzzle<B> puzzle = document.puzzle();
        Exercise.Factory<B> factory = puzzle.exerciseFactory()
                .orElseThrow(() -> new BadInputException(Message.of("export.noWorksheet", puzzle.title())));
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < document.boards().size(); i++) {
            monitor.reportProgress((double) i / document.boards().size());
            Exercise.Factory<B> own = factory instanceof Exercise.ConfigurableFactory<B> configurable
                    ? configurable.configured(values, document.name(i))
                    : factory;
            try {
                for (Exercise exercise :
                        own.exercises(document.boards().get(i), document.format(), monitor.child(timeLimit))) {
                    entries.add(new Entry(exercise, puzzle.title(), document.name(i)));
                }
            } catch (BadInputException e) {
                monitor.throwIfCancelled();
                throw new BadInputException(Message.of(
                        "export.worksheet.noAnswer", i + 1, e.problem().message()));
            }
        }
        monitor.throwIfCancelled();
        return new Worksheet(entries);
    }

    public static Worksheet joined(List<Worksheet> parts) {
        return new Worksheet(
                parts.stream().flatMap(part -> part.entries.stream()).toList());
    }

    /** The title to use if the user gives none: that of the puzzle, if all exercises are of one. */
    Message defaultTitle() {
        List<Message> titles =
                entries.stream().map(Entry::puzzleTitle).distinct().toList();
        return titles.size() == 1 ? titles.get(0) : Message.of("export.option.layout.worksheet");
    }

    /** Each distinct warning once, with the numbers of the exercises that it is about. */
    List<Message> warnings() {
        Map<Message, List<Integer>> numbers = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            for (Message warning : entries.get(i).exercise().warnings()) {
                numbers.computeIfAbsent(warning, unused -> new ArrayList<>()).add(i + 1);
            }
        }
        return numbers.entrySet().stream()
                .map(entry -> Message.of("export.worksheet.warning", entry.getValue(), entry.getKey()))
                .toList();
    }
}
