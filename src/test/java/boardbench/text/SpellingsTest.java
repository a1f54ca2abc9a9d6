package boardbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.Puzzles;
import boardbench.core.BadInputException;
import boardbench.document.ReadResult;
import boardbench.go.GoPuzzle;
import boardbench.i18n.Messages;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A file as people really save it gives the same answer as a clean one, for every puzzle. */
class SpellingsTest {
    private static final Map<String, String> SAMPLES = Map.of(
            "match3", "4 5/2 2 3 1 2/3 4 5 1 4/2 3 2 1 3/2 2 2 4 4",
            "latin", "A B C/C ? B/B C A",
            "tromino", "4/0 1",
            "go", "3/1 1/12 2/1 1/0");

    private record Spelling(String name, String charset, boolean warns, UnaryOperator<String> spell) {
        @Override
        public String toString() {
            return name + " in " + charset;
        }
    }

    private static String fullWidth(String text) {
        return text.chars()
                .mapToObj(c -> Character.toString(c == '\n' ? c : c == ' ' ? 0x3000 : c + 0xFEE0))
                .collect(Collectors.joining());
    }

    static Stream<Arguments> spellings() {
        List<Spelling> all = new ArrayList<>();
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
            all.add(new Spelling("a mark and CRLF", charset, false, text -> "\uFEFF" + text.replace("\n", "\r\n")));
        }
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "GBK", "Big5")) {
            all.add(new Spelling("plain", charset, false, text -> text));
            all.add(new Spelling("full-width", charset, false, SpellingsTest::fullWidth));
            all.add(new Spelling("ideographic spaces", charset, false, text -> text.replace(' ', '\u3000')));
        }
        all.addAll(List.of(
                new Spelling("a title", "GBK", true, text -> "样例输入1\n" + text),
                new Spelling("a title", "Big5", true, text -> "範例輸入 #1\n" + text),
                new Spelling("a title", "windows-1252", true, text -> "Données d’entrée\n" + text),
                new Spelling("no-break spaces", "windows-1252", false, text -> text.replace(' ', '\u00A0')),
                new Spelling("old Mac line ends", "UTF-8", false, text -> text.replace('\n', '\r')),
                new Spelling(
                        "loose spacing",
                        "UTF-8",
                        false,
                        text -> "\n  " + text.replace(" ", "   ").replace("\n", " \t\n\n")),
                new Spelling("no last line end", "UTF-8", false, String::strip),
                new Spelling("lower case", "UTF-8", false, text -> text.toLowerCase(Locale.ROOT)),
                new Spelling("zero-width spaces", "UTF-8", false, text -> text.replace(" ", "\u200B ")),
                new Spelling("tabs", "UTF-8", false, text -> text.replace(' ', '\t')),
                new Spelling("commas and spaces", "UTF-8", false, text -> text.replace(" ", ", ")),
                new Spelling(
                        "padding",
                        "UTF-8",
                        false,
                        text -> ",,,\n" + text.replace(' ', ',').replace("\n", ",,\n") + ",,,\n"),
                new Spelling(
                        "quotes",
                        "UTF-8",
                        false,
                        text -> text.replaceAll("\\S+", "\"$0\"").replace(' ', ',')),
                new Spelling(
                        "decimal points",
                        "UTF-8",
                        false,
                        text -> text.replaceAll("\\d+", "$0.0").replace(' ', ',')),
                new Spelling(
                        "decimal commas",
                        "UTF-8",
                        false,
                        text -> text.replaceAll("\\d+", "$0,0")
                                .replace(' ', ';')
                                .replace("\n", ";\n")),
                new Spelling(
                        "a spreadsheet's title", "UTF-8", true, text -> "My level,,\n,,\n" + text.replace(' ', ',')),
                new Spelling("a code fence", "UTF-8", true, text -> "```text\n" + text + "```\n"),
                new Spelling(
                        "a judge's page", "UTF-8", true, text -> "Sample Input\n" + text + "Sample Output\n1 2 3\n")));
        return Puzzles.ALL.stream()
                .flatMap(puzzle -> all.stream().map(spelling -> Arguments.of(puzzle.id(), spelling)));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void givesTheCleanAnswer(String id, Spelling spelling) throws BadInputException {
        Puzzle<?> puzzle = Cases.puzzle(id);
        String clean = Cases.lines(SAMPLES.get(id));
        ReadResult<?> reading =
                Cases.read(puzzle, spelling.spell().apply(clean).getBytes(Charset.forName(spelling.charset())));
        assertThat(Cases.answer(reading)).isEqualTo(Cases.answer(puzzle, clean));
        assertThat(!reading.warnings().isEmpty()).isEqualTo(spelling.warns());
    }

    @ParameterizedTest
    @CsvSource({
        "GBK,样例输入",
        "GBK,棋盘覆盖",
        "Big5,範例輸入",
        "Big5,棋盤覆蓋",
        "windows-1252,Übung für Anfänger",
        "windows-1252,Résumé"
    })
    void aFewWordsAreEnoughToTellTheCharset(String charset, String title) throws BadInputException {
        assertThat(TextDecoder.decode((title + "\n1 2").getBytes(Charset.forName(charset)))
                        .content())
                .startsWith(title);
    }

    @Test
    void whatIsNoTextIsCalledSo() {
        assertThat(Cases.error(new GoPuzzle(), "PK\3\4rest")).contains("save the sheet as CSV");
        assertThat(Cases.error(new GoPuzzle(), "GIF89a\1\0\0\0 and so on, and so on"))
                .contains("not a text file");
    }

    @Test
    void aMessageCarriesNoTerminalCommands() {
        assertThat(Cases.error(new GoPuzzle(), "1\n\033[2J 1")).doesNotContain("\033");
    }

    @Test
    void anEndlessStreamIsRefusedAtTheLimit() {
        InputStream endless = new SequenceInputStream(
                Collections.enumeration(Stream.generate(() -> new ByteArrayInputStream(new byte[1 << 20]))
                        .limit(65)
                        .toList()));
        BadInputException refused = Assertions.assertThrows(BadInputException.class, () -> InputFiles.read(endless));
        assertThat(Messages.format(refused.problem().message())).contains("64 MiB");
    }
}
