package boardbench;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.document.Example;
import boardbench.export.ExportOptions;
import boardbench.export.layout.Worksheet;
import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.TransformablePuzzle;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the message keys in the code with those in the bundles. A literal that ends in a dot is a key prefix. */
class MessagesTest {
    private final Set<String> defined = new TreeSet<>();
    private final Set<String> literals = new TreeSet<>();

    @BeforeEach
    void collectKeys() throws IOException {
        for (Path file : files("src/main/resources", "messages.properties")) {
            Properties bundle = new Properties();
            bundle.load(new StringReader(Files.readString(file)));
            assertThat(bundle.stringPropertyNames())
                    .allMatch(key -> key.startsWith(file.getParent().getFileName() + "."));
            defined.addAll(bundle.stringPropertyNames());
        }
        String bundles = defined.stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .distinct()
                .collect(Collectors.joining("|"));
        Pattern key = Pattern.compile("\"((?:" + bundles + ")\\.[\\w.-]*)\"");
        for (Path file : files("src/main/java", ".java")) {
            key.matcher(Files.readString(file)).results().forEach(found -> literals.add(found.group(1)));
        }
        Puzzles.ALL.forEach(this::addKeysOf);
        ExportOptions.ALL.forEach(this::addKeysOf);
    }

    private <B> void addKeysOf(Puzzle<B> puzzle) {
        literals.add(puzzle.title().key());
        puzzle.analyzer().ifPresent(analyzer -> analyzer.options().forEach(this::addKeysOf));
        Worksheet.options(puzzle).forEach(this::addKeysOf);
        puzzle.generator().ifPresent(generator -> generator.options().forEach(this::addKeysOf));
        puzzle.viewOptions().forEach(this::addKeysOf);
        if (puzzle instanceof TransformablePuzzle<B> transformable) {
            transformable.transformOptions().forEach(this::addKeysOf);
        }
        puzzle.plainFormat().options().forEach(this::addKeysOf);
        puzzle.printLayout().ifPresent(layout -> layout.options().forEach(this::addKeysOf));
        puzzle.formats().forEach(format -> literals.add(puzzle.title(format).key()));
        Example.of(puzzle).forEach(example -> literals.add(example.title().key()));
    }

    private <T> void addKeysOf(Option<T> option) {
        literals.add(option.help().key());
        if (!option.isFlag()) {
            option.choices().forEach(value -> literals.add(option.title(value).key()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"zh_CN", "zh_TW"})
    void aTranslationHasTheSameKeysAndPlaceholders(String language) throws IOException {
        for (Path file : files("src/main/resources", "messages.properties")) {
            Map<String, Set<String>> english = placeholders(file);
            // The --help output is not translated.
            english.keySet().removeIf(key -> key.contains(".option.") && key.endsWith(".help"));
            assertThat(placeholders(file.resolveSibling("messages_" + language + ".properties")))
                    .containsExactlyInAnyOrderEntriesOf(english);
        }
    }

    /** The placeholders that each message displays. Those that only choose between singular and plural are ignored. */
    private static Map<String, Set<String>> placeholders(Path file) throws IOException {
        Properties bundle = new Properties();
        bundle.load(new StringReader(Files.readString(file)));
        return bundle.stringPropertyNames().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> Pattern.compile("\\{\\d#?}")
                                .matcher(bundle.getProperty(key))
                                .results()
                                .map(MatchResult::group)
                                .collect(Collectors.toSet())));
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    @Test
    void everyKeyInTheCodeIsDefined() {
        assertThat(defined)
                .containsAll(literals.stream()
                        .filter(literal -> !literal.endsWith("."))
                        .toList());
    }

    @Test
    void everyDefinedKeyIsUsed() {
        assertThat(defined)
                .allMatch(key -> literals.contains(key)
                        || literals.stream().anyMatch(prefix -> prefix.endsWith(".") && key.startsWith(prefix)));
    }

    @Test
    void countsAreGroupedAndAgreeWithTheirWords() {
        assertThat(Messages.format("tromino.verdict.tiled", 1)).isEqualTo("Tiled with 1 piece");
        assertThat(Messages.format("tromino.verdict.tiled", 5592405)).isEqualTo("Tiled with 5,592,405 pieces");
    }

    @Test
    void usersTextIsNeverTakenForAPattern() {
        assertThat(Messages.format("core.read.oneOf", List.of("{0}", "$1", "\\")))
                .isEqualTo("one of {0}, $1 and \\");
    }
}
