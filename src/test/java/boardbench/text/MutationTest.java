package boardbench.text;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.Puzzles;
import boardbench.core.BadInputException;
import boardbench.document.Document;
import boardbench.document.DocumentReader;
import boardbench.document.Example;
import boardbench.document.ReadResult;
import boardbench.i18n.Messages;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;

/** Fuzzes the parsers: for any damaged input, a parser must return boards or throw BadInputException. */
class MutationTest {
    private static final List<String> FRAGMENTS = List.of(
            " ",
            "\n",
            "\r",
            "\t",
            ",",
            ";",
            "\"",
            "#",
            "?",
            ".",
            "0",
            "1",
            "-",
            "9999999999",
            "99999999999999999999",
            "1e+99",
            "2.0",
            "A",
            "z",
            "end",
            "\n,,,\n",
            "\u3000",
            "棋",
            "\uFEFF",
            "\0",
            "\uD83D",
            "```",
            "output");

    @Property(seed = "7", tries = 6000)
    void damageNeverCausesAnotherException(@ForAll Random random) {
        Puzzle<?> source = Puzzles.ALL.get(random.nextInt(Puzzles.ALL.size()));
        byte[] bytes = damage(validInput(source, random), random);
        Assertions.assertTimeoutPreemptively(
                Duration.ofSeconds(30), () -> Puzzles.ALL.forEach(puzzle -> tryAllFormats(puzzle, bytes)));
    }

    private static <B> String validInput(Puzzle<B> puzzle, Random random) {
        List<Example<B>> examples = Example.of(puzzle);
        Document<B> document = examples.get(random.nextInt(examples.size())).document();
        FieldWriter.Separator separator =
                List.of(FieldWriter.Separator.values()).get(random.nextInt(3));
        return random.nextInt(3) == 0
                ? Cases.boardFile(document)
                : FieldWriter.writeToString(separator, out -> document.format().write(document.boards(), out));
    }

    private static byte[] damage(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int cuts = 1 + random.nextInt(4); cuts > 0; cuts--) {
            int from = random.nextInt(damaged.length() + 1);
            int to = Math.min(damaged.length(), from + random.nextInt(4));
            damaged.replace(from, to, random.nextInt(3) == 0 ? "" : FRAGMENTS.get(random.nextInt(FRAGMENTS.size())));
        }
        byte[] bytes = damaged.toString().getBytes(random.nextInt(8) == 0 ? UTF_16LE : UTF_8);
        if (bytes.length > 0 && random.nextInt(6) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return random.nextInt(4) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length + 1)) : bytes;
    }

    private static <B> void tryAllFormats(Puzzle<B> puzzle, byte[] bytes) {
        for (JudgeFormat<B> format : puzzle.formats()) {
            Document<B> document;
            try {
                ReadResult<B> result = new DocumentReader<>(puzzle, format).read(TextDecoder.decode(bytes));
                result.warnings()
                        .forEach(warning -> assertThat(Messages.format(warning.withSource("input")))
                                .startsWith("input, line"));
                document = result.document();
            } catch (BadInputException refused) {
                assertThat(Messages.format(refused.problem().withSource("input")))
                        .startsWith("input")
                        .doesNotContain("\n");
                continue;
            }
            assertThat(Assertions.assertDoesNotThrow(
                            () -> Cases.read(puzzle, Cases.boardFile(document)).document()))
                    .isEqualTo(document);
        }
    }
}
