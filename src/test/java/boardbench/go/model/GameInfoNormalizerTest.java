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
            KM | Reverse 5.5 | -5.5
            KM | 逆コミ5目半 | -5.5
            KM | 黑贴3又3/4子 | 7.5
            KM | 六目半 | 6.5
            KM | 6.5 points | 6.5
            KM | Reverse -5.5 |
            KM | 5.5 to Black |
            KM | 白贴5目 |
            KM | 4.5 or 5.5 |
            KM | 5-6 |
            KM | 3 3/4 |
            KM | 6.5目半 |
            KM | 6.5 (5 if jigo) |
            DT | 1910~11 |
            DT | 1910/11 |
            DT | 1853? |
            DT | c. 1850 |
            DT | 1850年頃 |
            DT | 天保6年7月19日 |
            DT | 1941年 6月-7月 |
            DT | 3-4 July 2026 |
            DT | June-July 2026 |
            DT | Marathon 2026 |
            DT | 03/07/26 |
            DT | Monday, 3 July 2026 |
            DT | Friday, 3rd of July 2026 | 2026-07-03
            DT | 2026. 7. 3. | 2026-07-03
            DT | 2026년 7월 3일 | 2026-07-03
            DT | 2026年7月 | 2026-07
            DT | 7/7/2026 | 2026-07-07
            DT | 2026-01-31 | 2026-01-31
            DT | 21/7/2026 | 2026-07-21
            DT | 7/21/2026 | 2026-07-21
            DT | 3.7.2026 | 2026-07-03
            DT | 3/7/2026 |
            DT | 2026/7/3 10:15 |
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
            RE | White resigns. Black wins | B+R
            RE | Black wins, White ran out of time | B+T
            RE | 黑超时，白胜 | W+T
            RE | 白超时胜 | W+T
            RE | 黒三目半勝ち | B+3.5
            RE | 白十二目勝ち | W+12
            RE | 黒番中押し勝ち | B+R
            RE | 黑胜5.5目 | B+5.5
            RE | 黑 5目半胜 | B+5.5
            RE | 백 1집반 승 | W+1.5
            RE | 285수 흑3.5집승 | B+3.5
            RE | White by half a point | W+0.5
            RE | Black lost by 3 | W+3
            RE | Black wins | B+
            RE | 黑胜白 |
            RE | Black wins. White wins |
            RE | Black did not win |
            RE | Both lost |
            RE | B+2 or 3 |
            RE | B+3? |
            RE | W+5+ |
            RE | B+R 3.5 |
            RE | Black wins by 2 stones |
            RE | Black wins the jigo |
            RE | Jigo, White wins |
            RE | Not a draw |
            RE | White time |
            """)
    void writesTheStandardForm(String id, String text, @Nullable String expected) {
        assertThat(GameInfoNormalizer.normalize(id, text)).isEqualTo(Optional.ofNullable(expected));
    }
}
