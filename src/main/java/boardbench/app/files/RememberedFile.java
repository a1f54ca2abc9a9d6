package boardbench.app.files;

import boardbench.core.CellRange;
import boardbench.core.VariationPath;
import boardbench.document.SourceFile;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.settings.Settings;
import boardbench.text.grid.RangeNotation;
import boardbench.ui.session.Session;
import boardbench.ui.session.TracePosition;
import boardbench.ui.tab.PuzzleTab;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file that was open when the program ended, with what its tab displayed. It is stored in the settings, under keys
 * that start with {@code open.N.}.
 *
 * @param values the stored keys without that prefix. Any of them may be missing or damaged
 */
public record RememberedFile(Map<String, String> values) {
    private static final String PREFIX = "open.";
    private static final String VIEW_PREFIX = "view.";

    /** One branching of a stored variation: its step and the index of the child that it takes. */
    private static final Pattern BRANCH = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

    public static List<RememberedFile> readAll(Settings settings) {
        return IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> settings.withPrefix(PREFIX + i + "."))
                .takeWhile(values -> !values.isEmpty())
                .map(RememberedFileMigration::upgrade)
                .map(RememberedFile::new)
                .toList();
    }

    public static void writeAll(List<Workspace> windows, Settings settings) {
        Map<String, String> all = new HashMap<>();
        int count = 0;
        for (Workspace window : windows) {
            for (PuzzleTab<?> tab : window.allTabs()) {
                SourceFile source = tab.session().openDocument().sourceFile();
                if (source != null) {
                    String prefix = count++ + ".";
                    describe(tab.session(), source).forEach((key, value) -> all.put(prefix + key, value.toString()));
                    all.put(prefix + "window", String.valueOf(windows.indexOf(window)));
                    all.put(prefix + "current", String.valueOf(tab.equals(window.currentTab())));
                }
            }
        }
        settings.replaceWithPrefix(PREFIX, all);
    }

    private static Map<String, Object> describe(Session<?, ?> session, SourceFile source) {
        Map<String, Object> values = new HashMap<>();
        values.put("file", source.file());
        values.put("puzzle", session.puzzle().id());
        values.put("format", session.document().format().id());
        session.document().format().optionValues().values().forEach((key, value) -> values.put("format." + key, value));
        values.put(
                "charset",
                source.chosenCharset() == null ? "" : source.chosenCharset().name());
        values.put("range", source.chosenRange() == null ? "" : RangeNotation.format(source.chosenRange()));
        values.put("board", session.document().selected());
        values.put("step", session.step());
        values.put(
                "variation",
                session.view().variationProperty().get().childIndexByStep().entrySet().stream()
                        .map(turn -> turn.getKey() + ":" + turn.getValue())
                        .collect(Collectors.joining(" ")));
        values.put("page", session.view().sidePageProperty().get());
        session.view().options().values().forEach((key, value) -> values.put(VIEW_PREFIX + key, value));
        return values;
    }

    String get(String key) {
        return values.getOrDefault(key, "");
    }

    /** Throws {@link IllegalArgumentException} if the stored name is damaged. */
    @Nullable
    Charset charset() {
        return get("charset").isEmpty() ? null : Charset.forName(get("charset"));
    }

    @Nullable
    CellRange range() {
        return RangeNotation.parse(get("range")).orElse(null);
    }

    /** The format in which the file was read, which decides how a judge's input is understood. */
    <B> JudgeFormat<B> format(Puzzle<B> puzzle) {
        JudgeFormat<B> format = puzzle.format(get("format")).orElse(puzzle.plainFormat());
        return format.withOptions(optionValues("format.", format.options()));
    }

    /** Selects the remembered board, view and step, or the nearest that the file now has. */
    void restoreView(Session<?, ?> session) {
        session.openDocument()
                .select(Math.min(number("board"), session.document().boards().size() - 1));
        session.view()
                .optionsProperty()
                .set(optionValues(VIEW_PREFIX, session.puzzle().viewOptions()));
        session.view().sidePageProperty().set(get("page"));
        NavigableMap<Integer, Integer> childIndexByStep = new TreeMap<>();
        BRANCH.matcher(get("variation"))
                .results()
                .forEach(branch ->
                        childIndexByStep.put(Integer.valueOf(branch.group(1)), Integer.valueOf(branch.group(2))));
        session.goTo(TracePosition.at(new VariationPath(childIndexByStep), number("step")));
    }

    /** The stored values under a prefix, without any that its option does not accept. */
    private OptionValues optionValues(String prefix, List<Option> options) {
        Map<String, String> stored = new HashMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                stored.put(key.substring(prefix.length()), value);
            }
        });
        options.forEach(option -> stored.computeIfPresent(
                option.key(), (key, value) -> option.parse(value).orElse(null)));
        return new OptionValues(Map.copyOf(stored));
    }

    private int number(String key) {
        return get(key).matches("\\d{1,9}") ? Integer.parseInt(get(key)) : 0;
    }
}
