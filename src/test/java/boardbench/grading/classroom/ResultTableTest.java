package boardbench.grading.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.i18n.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultTableTest {
    @TempDir
    Path folder;

    private Path write(String name) throws IOException, BadInputException {
        Path zip = Files.write(
                folder.resolve("class.zip"),
                ClassFiles.zip(Map.of(
                        "007.py",
                        ClassFiles.PROGRAM,
                        "=1+1\n\"张\"/a.py",
                        ClassFiles.PROGRAM,
                        "=1+1\n\"张\"/b.pdf",
                        "")));
        Path file = folder.resolve(name);
        new ResultTable(Messages::format).write(file, ClassFiles.grade(zip));
        return file;
    }

    @Test
    void aCsvFileHasOneLineForEachRowAndNoFormula() throws IOException, BadInputException {
        assertThat(Files.readAllLines(write("marks.csv")))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("\uFEFFstudent,id,verdict,passed,cases,seconds,message,"),
                        line -> assertThat(line).startsWith("\"007\",,right,3,3,0.020,"),
                        line -> assertThat(line).startsWith("\"'=1+1 \"\"张\"\"\",,right,"));
    }

    @Test
    void inAWorkbookNamesAreTextAndCountsAreNumbers() throws IOException, BadInputException {
        try (ReadableWorkbook workbook =
                new ReadableWorkbook(write("marks.xlsx").toFile())) {
            List<Row> rows = workbook.getFirstSheet().read();
            assertThat(rows).map(row -> row.getCell(0).asString()).containsExactly("student", "007", "=1+1 \"张\"");
            assertThat(rows.get(2).getCell(0).getType()).isEqualTo(CellType.STRING);
            assertThat(rows.get(2).getCell(5).asNumber()).isEqualByComparingTo("0.02");
        }
    }

    @Test
    void jsonKeepsNamesExactly() throws IOException, BadInputException {
        assertThat(Files.readAllLines(write("marks.json")).get(1))
                .contains("\"student\":\"=1+1\\n\\\"张\\\"\"", "\"seconds\":0.020", "\"skipped\":[\"b.pdf\"]");
    }
}
