package boardbench.go.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlayoutBoardTest {
    /** Random games agree with the plain board on what is legal, what is captured, and how many liberties a chain has. */
    @Test
    void itPlaysLikeThePlainBoard() {
        Random random = new Random(1);
        for (int game = 0; game < 20; game++) {
            Size size = new Size(2 + random.nextInt(8), 2 + random.nextInt(8));
            Position plain = new Position(size);
            PlayoutBoard board = new PlayoutBoard(size);
            StoneColour colour = StoneColour.BLACK;
            for (int turn = 0; turn < 300; turn++) {
                Cell point = new Cell(random.nextInt(size.rows()), random.nextInt(size.columns()));
                Move move = new Move(colour, point);
                boolean legal = plain.copy().play(move) == null;
                assertThat(board.isLegal(board.index(point), PlayoutBoard.code(colour)))
                        .isEqualTo(legal);
                if (legal) {
                    plain.play(move);
                    board.play(board.index(point), PlayoutBoard.code(colour));
                    colour = colour.opponent();
                    assertSameStones(plain, board);
                }
            }
        }
    }

    private static void assertSameStones(Position plain, PlayoutBoard board) {
        for (Cell point : plain.points()) {
            StoneColour stone = plain.at(point);
            assertThat(board.colour(board.index(point)))
                    .isEqualTo(stone == null ? PlayoutBoard.EMPTY : PlayoutBoard.code(stone));
            if (stone != null) {
                long liberties = plain.floodFill(point, next -> plain.at(next) == stone).stream()
                        .flatMap(plain::neighbours)
                        .filter(next -> plain.at(next) == null)
                        .distinct()
                        .count();
                assertThat(board.libertyCount(board.index(point))).isEqualTo(liberties);
            }
        }
    }
}
