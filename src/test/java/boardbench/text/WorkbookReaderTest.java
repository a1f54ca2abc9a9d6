package boardbench.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import boardbench.core.BadInputException;
import boardbench.i18n.Messages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class WorkbookReaderTest {
    private static byte[] workbook(Consumer<Worksheet> fill) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Test", "1.0")) {
            fill.accept(workbook.newWorksheet("First"));
            workbook.newWorksheet("Second").value(0, 0, "Not read");
        }
        return bytes.toByteArray();
    }

    private static void assertRefused(byte[] bytes, String message) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> TextDecoder.decode(bytes))
                .satisfies(
                        e -> assertThat(Messages.format(e.problem().message())).contains(message));
    }

    @Test
    void everyCellKeepsItsRowAndColumn() throws IOException, BadInputException {
        byte[] bytes = workbook(sheet -> {
            sheet.value(0, 0, "对照, \"two\"\nlines");
            sheet.value(2, 1, 7);
            sheet.formula(3, 2, "B3+1");
        });
        assertThat(TextDecoder.decode(bytes).content()).isEqualTo("\"对照, \"\"two\"\" lines\",,\n,,\n,7,\n,,\"#N/A\"\n");
    }

    @Test
    void aDamagedOrHugeWorkbookIsRefused() throws IOException {
        byte[] whole = workbook(sheet -> sheet.value(0, 0, 1));
        assertRefused(Arrays.copyOf(whole, whole.length - 30), "damaged");
        assertRefused(workbook(sheet -> sheet.value(9_999, 9_999, 1)), "64 MiB");
    }
}
