package boardbench.export.format;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.i18n.Messages;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissingFontAdviceTest {
    @ParameterizedTest
    @CsvSource({
        "หมาก, Noto Sans Thai (on Debian: fonts-noto-core)",
        "围棋。바둑！, Noto Sans CJK (on Debian: fonts-noto-cjk)",
        "שח, Noto Sans Hebrew",
        "😀, Symbola",
        "\uE000, U+E000"
    })
    void theAdviceFitsTheScript(String text, String advice) {
        assertThat(MissingFontAdvice.of(text.codePoints().boxed().toList()))
                .map(Messages::format)
                .singleElement()
                .asString()
                .contains(advice);
    }
}
