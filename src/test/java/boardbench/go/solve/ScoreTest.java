package boardbench.go.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Peers;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameTransforms;
import boardbench.go.model.Handicap;
import boardbench.go.model.SgfPoints;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
    /** More pairs of moves than a game on 9 x 9 needs. */
    private static final int ROUNDS = 70;

    /** Two groups with one eye each share the liberty at C1. */
    private static final String SEKI = "(;SZ[5:2]AB[ab][bb][ba][ca]AW[da][db][eb])";

    private static Position end(Game game) {
        return new Replay(game.mainLine()).positionAfter(game.mainLine().length());
    }

    @Test
    void anEyeInASekiCountsByAreaButNotByTerritoryAndIsRemembered() throws BadInputException {
        Game game = TestGames.game(SEKI);
        Set<Cell> marks = new Score(game, end(game), Set.of()).marksAfterClick(new Cell(0, 0));
        Score score = new Score(game, end(game), marks);
        assertThat(score.result(Score.Method.TERRITORY)).isEqualTo("W+1");
        assertThat(score.result(Score.Method.AREA)).isEqualTo("B+1");
        Game stored = score.storeTerritory(new GameCursor(game.mainLine(), 0), Score.Method.TERRITORY)
                .game();
        assertThat(Score.storedMarks(new GameCursor(stored.mainLine(), 0), end(game)))
                .isEqualTo(marks);
    }

    @ParameterizedTest
    @CsvSource({"Chinese,B+22.5", "AGA,B+23.5", "NZ,B+24.5"})
    void theRulesDecideWhatHandicapStonesCostByArea(String rules, String result) throws BadInputException {
        Game game = TestGames.game("(;SZ[5]KM[0.5]HA[2]AB[bb][dd]RU[" + rules + "])");
        assertThat(new Score(game, end(game), Set.of()).result(Score.Method.AREA))
                .isEqualTo(result);
        Game swapped = GameTransforms.swapColours(game);
        assertThat(new Score(swapped, end(swapped), Set.of()).result(Score.Method.AREA))
                .isEqualTo(result.replace('B', 'W'));
    }

    /** GNU Go plays a game against itself and names the dead stones. Its count must equal the one made here. */
    @ParameterizedTest
    @CsvSource({"1,0,TERRITORY", "2,0,AREA", "3,2,TERRITORY", "4,5,AREA"})
    void theCountAgreesWithGnuGo(int seed, int handicap, Score.Method method) throws Exception {
        String rules = method == Score.Method.AREA ? "--chinese-rules" : "--japanese-rules";
        String round = handicap == 0 ? "genmove b\ngenmove w\n" : "genmove w\ngenmove b\n";
        String commands = "boardsize 9\nkomi 5.5\n" + (handicap == 0 ? "clear_board" : "fixed_handicap " + handicap)
                + "\n" + round.repeat(ROUNDS) + "final_status_list dead\nfinal_score\n";
        List<String> replies = Stream.of(
                        gnuGo(commands, rules, "--seed", Integer.toString(seed)).split("=", -1))
                .skip(3)
                .map(String::strip)
                .toList();
        assertThat(points(replies.get(0)))
                .containsExactlyInAnyOrderElementsOf(Handicap.points(new Size(9, 9), handicap));
        assertThat(replies.subList(2 * ROUNDS - 1, 2 * ROUNDS + 1)).containsOnly("PASS");

        StringBuilder sgf = new StringBuilder("(;SZ[9]KM[5.5]HA[" + handicap + "]");
        points(replies.get(0))
                .forEach(point ->
                        sgf.append("AB[").append(SgfPoints.format(point)).append(']'));
        for (int move = 1; move <= 2 * ROUNDS; move++) {
            sgf.append((move % 2 == 1) == (handicap == 0) ? ";B[" : ";W[");
            points(replies.get(move)).forEach(point -> sgf.append(SgfPoints.format(point)));
            sgf.append(']');
        }
        Game game = TestGames.game(sgf + ")");
        Set<Cell> dead = Set.copyOf(points(replies.get(2 * ROUNDS + 1)));
        assertThat(new Score(game, end(game), dead).result(method)).isEqualTo(replies.get(2 * ROUNDS + 2));
    }

    private static List<Cell> points(String reply) {
        return Pattern.compile("([A-J])(\\d)")
                .matcher(reply)
                .results()
                .map(vertex -> new Cell(9 - Integer.parseInt(vertex.group(2)), "ABCDEFGHJ".indexOf(vertex.group(1))))
                .toList();
    }

    private static String gnuGo(String input, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Peers.require("gnugo").toString(),
                "--quiet",
                "--level",
                "1",
                "--mode",
                "gtp",
                "--never-resign",
                "--play-out-aftermath"));
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.US_ASCII));
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.US_ASCII);
        assertThat(process.waitFor()).isZero();
        return output;
    }
}
