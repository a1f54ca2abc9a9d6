package boardbench.go.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoardCropperTest {
    private static String boardWithMoveAt(int x, int y) {
        return IntStream.range(0, 19 * 19)
                .mapToObj(i -> (i == (19 - y) * 19 + x - 1 ? "1" : "0") + (i % 19 == 18 ? "\n" : " "))
                .collect(Collectors.joining());
    }

    @Test
    void bothBoardsShowTheSameRectangle() {
        assertThat(BoardCropper.crop(List.of(boardWithMoveAt(2, 1) + "1 = 2\n", boardWithMoveAt(1, 2))))
                .containsExactly("""
                        x=     1   2
                        y=2    0   0
                        y=1    0   1
                        1 = 2
                        """, """
                        x=     1   2
                        y=2    1   0
                        y=1    0   0
                        """);
    }

    @Test
    void aBoardThatLacksARowIsShownAsItWasPrinted() {
        List<String> outputs =
                List.of(boardWithMoveAt(2, 1), boardWithMoveAt(2, 1).substring(38));
        assertThat(BoardCropper.crop(outputs)).isEqualTo(outputs);
    }
}
