package boardbench.go.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameInfoNormalizerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KM | 6,5 | 6.5
            KM | 5½ | 5.5
            KM | 6目半 | 6.5
            KM | 3又3/4子 | 7.5
            KM | ７．５０ | 7.5
            KM | -.5 | -0.5
            KM | 100 | 100
            KM | none |
            DT | 21/7/2026 | 2026-07-21
            DT | 7/21/2026 | 2026-07-21
            DT | 3.7.2026 | 2026-07-03
            DT | 3/7/2026 |
            DT | 2026/7/3 10:15 | 2026-07-03
            DT | 2026年7月3日 | 2026-07-03
            DT | 20260703 | 2026-07-03
            DT | July 3rd, 2026 | 2026-07-03
            DT | 3 Jul 2026 | 2026-07-03
            DT | July 2026 | 2026-07
            DT | 1846-09-11,14,15 | 1846-09-11,14,15
            DT | 2026-02-30 |
            DT | Published 1950 |
            RE | Black wins by 2 | B+2
            RE | White wins by resignation! | W+R
            RE | White resigns | B+R
            RE | Black loses on time | W+T
            RE | w + 0,5 | W+0.5
            RE | b+r | B+R
            RE | W+Resign | W+Resign
            RE | Jigo | 0
            RE | 211手 黑中盘胜 | B+R
            RE | 白1目半勝ち | W+1.5
            RE | 黒半目勝ち | B+0.5
            RE | 黑胜3/4子 | B+1.5
            RE | 백 불계승 | W+R
            RE | Black is ahead |
            """)
    void writesTheStandardForm(String id, String text, @Nullable String expected) {
        assertThat(GameInfoNormalizer.normalize(id, text)).isEqualTo(Optional.ofNullable(expected));
    }
}
