package boardbench.go.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.draw.BoardRenderer;
import boardbench.draw.Palette;
import boardbench.draw.Picture;
import boardbench.draw.RecordingSurface;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Viewport;
import boardbench.go.TestGames;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoSummarizerTest {
    /** The stones of a game's thumbnail, such as {@code B[aa]}, read back from their places and colours. */
    private static List<String> drawnStones(String sgf) throws BadInputException {
        Picture thumbnail = TestGames.GO.summarizer().thumbnail(TestGames.game(sgf));
        Viewport view = new BoardRenderer(thumbnail, Palette.LIGHT, false).fit(100, 100);
        return RecordingSurface.of(thumbnail, 100).shapes.stream()
                .filter(shape -> shape.kind().equals("disc"))
                .map(disc -> {
                    Cell cell =
                            view.cellAt(disc.numbers().get(0), disc.numbers().get(1));
                    boolean dark = (((ShapeStyle) disc.look()).fill() & 0xFF) < 128;
                    return "%s[%c%c]".formatted(dark ? "B" : "W", 'a' + cell.column(), 'a' + cell.row());
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "(;SZ[5]AB[ab]AW[bc];B[cd];W[de]), B[ab] W[bc]",
        "(;SZ[5];AB[ab]AW[bc];B[cd];W[de]), B[ab] W[bc]",
        "(;SZ[5]AB[ab][bc];W[cd];B[de]), B[ab] B[bc] W[cd] B[de]"
    })
    void theThumbnailShowsTheEndOfAGameButTheStartOfAProblem(String sgf, String stones) throws BadInputException {
        assertThat(drawnStones(sgf)).containsExactlyInAnyOrder(stones.split(" "));
    }
}
