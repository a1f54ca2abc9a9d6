package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetCommandsTest {
    @Test
    void twoReadingsAreRefusedAndEitherCanBeChosen() {
        String sheet = "0,1,2\n3,3,3\n1,2,1\n";
        CommandResult refused = CommandResult.of(sheet, "solve", "match3");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("--range A1:C3", "--range A2:C3");
        assertThat(CommandResult.of(sheet, "solve", "match3", "--range", "A2:C3")
                        .out())
                .isEqualTo("0 0 0\n1 2 1\n");
    }

    @Test
    void aDesignReportsItsSeedAndItsTableReadsBack(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("plan.csv");
        CommandResult made = CommandResult.of(
                "", "generate", "latin", "--design", "williams", "--names", "甲,乙,丙", "--long", "-o", file);
        String seed = made.err().replaceAll("(?s).*--seed (\\d+).*", "$1");
        CommandResult again =
                CommandResult.of("", "generate", "latin", "--design", "williams", "--names", "甲,乙,丙", "--seed", seed);
        assertThat(again.err()).isEmpty();
        assertThat(Files.readString(file)).startsWith("\uFEFFsequence,");
        assertThat(CommandResult.of("", "solve", "latin", file).out()).isEqualTo(again.out());
    }

    @Test
    void convertKeepsItsInputAndSaysWhatATextLeavesOut(@TempDir Path folder) throws IOException {
        Path sheet = Files.writeString(folder.resolve("a.csv"), "Level,,\n2,2,1\n1,3,3\n");
        assertThat(CommandResult.of("", "convert", "match3", sheet, "-o", sheet).exit())
                .isEqualTo(2);
        assertThat(sheet).content().startsWith("Level");
        assertThat(CommandResult.of("(;B[aa]C[Why?])", "convert", "-o", folder.resolve("a.txt"))
                        .err())
                .contains("comment");
    }

    @Test
    void anErrorInAFileWithADetectedCharsetNamesTheOption(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.txt"), "1 2\n1 é\n".getBytes(Charset.forName("windows-1252")));
        assertThat(CommandResult.of("", "solve", "match3", file).err()).contains("--charset");
    }
}
