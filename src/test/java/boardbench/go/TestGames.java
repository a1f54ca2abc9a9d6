package boardbench.go;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.go.io.GameFileFormat;
import boardbench.go.model.Game;
import boardbench.text.FieldWriter;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Helpers that read, write and generate games for tests. */
public final class TestGames {
    public static final GoPuzzle GO = new GoPuzzle();

    private TestGames() {}

    public static Game game(String record) throws BadInputException {
        return Cases.read(GO, record).document().board();
    }

    /** Returns a game as SGF on one line, without the root properties that the writer always adds. */
    public static String sgf(Game game) {
        return toSgfFile(game)
                .replace("FF[4]GM[1]CA[UTF-8]", "")
                .replace("SZ[19]", "")
                .replace("\n", "");
    }

    public static String toSgfFile(Game game) {
        return FieldWriter.writeToString(
                FieldWriter.Separator.SPACE, out -> new GameFileFormat().write(List.of(game), out));
    }

    /** Generates SGF with many moves on a small board, including passes, setup stones and moves out of turn. */
    public static String randomCrowdedGame(Random random) {
        int side = 2 + random.nextInt(6);
        Supplier<String> point = () -> "" + (char) ('a' + random.nextInt(side)) + (char) ('a' + random.nextInt(side));
        StringBuilder sgf = new StringBuilder("(;SZ[" + side + "]AB[" + point.get() + "]LB[" + point.get() + ":A]");
        for (int move = random.nextInt(260); move >= 0; move--) {
            sgf.append(move % 2 == 0 || random.nextInt(30) == 0 ? ";B[" : ";W[")
                    .append(random.nextInt(25) == 0 ? "" : point.get())
                    .append(']');
            if (random.nextInt(40) == 0) {
                sgf.append("FG[]");
            } else if (random.nextInt(60) == 0) {
                sgf.append(";AW[").append(point.get()).append(']');
            } else if (random.nextInt(150) == 0) {
                sgf.append("MN[1]");
            }
        }
        return sgf + ")";
    }
}
