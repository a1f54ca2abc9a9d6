package boardbench.process.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramSourcesTest {
    private static final String JAVA_MAIN = "public static void main(String[] a) {}";

    @TempDir
    Path folder;

    /** Writes files from pairs of a name and a text. */
    private List<Path> write(String... pairs) throws IOException {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            Path file = folder.resolve(pairs[i]);
            Files.createDirectories(file.getParent());
            files.add(Files.writeString(file, pairs[i + 1]));
        }
        return files;
    }

    private String names(ProgramSources program) {
        assertThat(program.files().get(0)).isEqualTo(program.entry());
        return program.files().stream()
                .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                .collect(Collectors.joining(" "));
    }

    private List<String> programs(String... pairs) throws IOException {
        return ProgramSources.find(folder, write(pairs)).stream()
                .map(this::names)
                .toList();
    }

    @Test
    void aSourceIsLinkedWithTheNearestEntryPoint() throws IOException {
        assertThat(programs(
                        "a/main.c", "int main() { fopen(\"table.txt\", \"r\"); }",
                        "a/board.c", "/* int main() {} */ char *text = \"main()\";",
                        "a/table.txt", "1",
                        "a/report.pdf", "",
                        "b/main.cpp", "int main() {}",
                        "b/board.cpp", ""))
                .containsExactly("a/main.c a/board.c a/table.txt", "b/main.cpp b/board.cpp");
    }

    @Test
    void aJavaProgramHasTheClassesThatItUsesEvenIfTheyHaveAMainMethod() throws IOException {
        assertThat(programs(
                        "Main.java", "class Main { Board b; " + JAVA_MAIN + " }",
                        "Board-1.java", "class Board { Row r; " + JAVA_MAIN + " }",
                        "model/Row.java", "record Row() {}",
                        "BoardTest.java", "class BoardTest { Board b; }",
                        "Other.java", "class Main { " + JAVA_MAIN + " }"))
                .containsExactly("Main.java Board-1.java model/Row.java", "Other.java");
    }

    @Test
    void aPythonModuleOrUnitTestIsNoProgram() throws IOException {
        assertThat(programs(
                        "run.py", "from game import rules as r\nr.play()",
                        "game/rules.py", "import board\ndef play(): pass",
                        "board.py", "if __name__ == '__main__':\n    print(1)",
                        "sizes.py", "SIDE = 3\n",
                        "test_run.py", "import unittest, run\nunittest.main()"))
                .singleElement()
                .asString()
                .startsWith("run.py ")
                .contains("game/rules.py", "board.py");
    }

    @Test
    void aSolutionClassIsAProgramAndADocumentIsNone() throws IOException {
        assertThat(programs("a.py", "class Solution:\n    def crush(self, board): pass", "b.py", "print(1)"))
                .containsExactly("a.py", "b.py");
        assertThat(programs("report.pdf", "main()", "notes.c", "// To do.")).isEmpty();
    }

    @Test
    void aNamedSourceBringsOnlyWhatItRefersTo() throws IOException {
        List<Path> files = write(
                "main.cpp", "#include \"lib/board.h\"\n#include \"key.txt\"\nint main() {}",
                "lib/board.h", "",
                "lib/board.cpp", "#include \"board.h\"",
                "key.txt", "",
                "other.cpp", "");
        assertThat(names(ProgramSources.of(files.get(0)))).isEqualTo("main.cpp lib/board.h lib/board.cpp");
    }
}
