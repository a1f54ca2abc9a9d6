package boardbench.go.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.document.DocumentReader;
import boardbench.document.ReadResult;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Messages;
import boardbench.text.DecodedText;
import boardbench.text.TextDecoder;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (;GaMe[1]SiZe[9];Black[de];White[fe])  | (;SZ[9];B[de];W[fe])           |
            (;SZ[2:3]AB[aa]AB[ab:bb];B[ac])        | (;SZ[2:3]AB[aa][ab:bb];B[ac])  |
            (;B[tt];W[])                           | (;;B[];W[])                    |
            (;SZ[21];B[tt])                        | (;SZ[21];B[tt])                |
            From: a club (;-) by mail) (;B[aa]) ]) | (;;B[aa])                      |
            (;ZZ[a\\\\:b](;B[aa](;W[bb]))(;B[cc])) | (;ZZ[a\\\\:b](;B[aa];W[bb])(;B[cc])) |
            (;SZ[9];B[jj])                         | (;SZ[9];B[])                   | off the board
            (;US[Name[3d]];B[aa])                  | (;US[Name[3d\\]];B[aa])        | not escaped
            (;C[Ann [2k]: (ok) hi];B[aa])          | (;C[Ann [2k\\]: (ok) hi];B[aa]) | not escaped
            (PB[x];B[aa])                          | (;PB[x];B[aa])                 | no semicolon
            ;GM[1];B[aa])                          | (;;B[aa])                      | no opening parenthesis
            (;SZ[19];B[aa];W[b                     | (;;B[aa];)                     | cut short
            (;SZ[19];B[aa]W[bb])                   | (;;B[aa];W[bb])                | several moves
            (;B[aa]));W[bb])                       | (;;B[aa];W[bb])                | ends the game before
            (;B[aa]) and so;W[bb])                 | (;;B[aa])                      | outside any game
            (;;B[aa]C[ok :]) yes];W[bb])           | (;;B[aa]C[ok :\\]) yes];W[bb]) | not escaped
            (;GC[hm :\\];B[aa])                    | (;GC[hm :\\];B\\[aa])          | may be missing
            (;SO[c:\\]PB[x])                       | (;SO[c:\\]PB\\[x])             | may be missing
            (;;B[ee]C[it has ;W[cc];W[dd])         | (;;B[ee]C[it has ;W\\[cc];W[dd]) | may be missing
            (;;B[Q16];W[d4];B[Pass]AB[T1])         | (;;B[pd];W[dp];AB[ss];B[])     |
            (;PB[x]B[ee]C[good]TR[ee];W[cc])       | (;PB[x];B[ee]C[good]TR[ee];W[cc]) |
            (;FF[3]VW[aa][cc];B[bb]L[cc][dd]M[ff]) | (;VW[aa:cc];B[bb]LB[cc:a][dd:b]MA[ff]) |
            (;C[intro];PB[Ann]KM[6,5];B[cc])       | (;C[intro]PB[Ann]KM[6.5];;B[cc]) |
            (;TE[Cup]RD[2016/3/9]KO[6.5]TM[1h]RE[]) | (;TM[3600]KM[6.5]DT[2016-03-09]EV[Cup]) |
            (;RE[Black wins (by default?)])        | (;RE[Black wins (by default?)]) |
            (;KM[5.5 to Black]DT[1910~11]RE[B+2?]) | (;KM[5.5 to Black]DT[1910~11]RE[B+2?]) |
            (;HA[3];W[qf])                         | (;HA[3]AB[pd][dp][dd];W[qf])   | star points
            (;HA[6]AP[foxwq];W[qf])                | (;HA[6]AP[foxwq]AB[pd][dp][dd][pp][jd][jp];W[qf]) | star points
            (;HA[6];W[qf])                         | (;HA[6]AB[pd][dp][dd][pp][dj][pj];W[qf]) | star points
            (;HA[6];W[dj])                         | (;HA[6]AB[pd][dp][dd][pp][jd][jp];W[dj]) | star points
            (;HA[2];B[aa];B[ca];W[qf])             | (;HA[2];B[aa];B[ca];W[qf])     |
            (;B[aa])(;PB[Ann];B[zz])               | (;;B[aa])                      | game 2 (Ann): the move
            (;C[try ;B[aa\\] next];B[bb])          | (;C[try ;B[aa\\] next];B[bb])  |
            (;;SZ[9]PB[x];B[aa])                   | (;SZ[9]PB[x];B[aa])            | second node
            (GaMe[1]SiZe[9];B[aa])                 | (;SZ[9];B[aa])                 | no semicolon
            ;GaMe[1]SiZe[9];B[aa])                 | (;SZ[9];B[aa])                 | no opening parenthesis
            """)
    void readsWhatRealProgramsWrite(String file, String expected, String warning) throws BadInputException {
        ReadResult<Game> result = Cases.read(TestGames.GO, file);
        assertThat(TestGames.sgf(result.boards().get(0))).isEqualTo(expected);
        assertThat(result.warnings().stream().map(problem -> Messages.format(problem.message())))
                .hasSize(warning == null ? 0 : 1)
                .allMatch(text -> text.contains(warning));
        assertThat(result.mayOverwrite(Path.of("a.sgf"))).isEqualTo(warning == null && !file.startsWith("From"));
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 古力, 柯洁", "GBK, 聂卫平, 马晓春", "Big5, 周俊勳, 成功", "Shift_JIS, 井山裕太, 一力遼", "Shift_JIS, 表, 申眞ソ",
        "EUC-JP, 本因坊秀策, 幻庵因碩", "EUC-KR, 이창호, 조훈현", "EUC-KR, 커제, 탕웨이싱", "windows-1252, Jürgen, André",
                "windows-1251, Илья Шикшин, Светлана"
    })
    void aDeclaredCharsetHolds(String charset, String black, String white) throws BadInputException {
        byte[] file =
                ("(;PB[" + black + "]PW[" + white + "]CA[" + charset + "];B[aa])").getBytes(Charset.forName(charset));
        ReadResult<Game> result = Cases.read(TestGames.GO, file);
        assertThat(TestGames.sgf(result.boards().get(0))).isEqualTo("(;PB[" + black + "]PW[" + white + "];B[aa])");
        assertThat(result.source().lossless()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 黑棋在这里应该先补一手，否则白棋可以从上边打入，局面就很难下了。",
        "Shift_JIS, 黒はここで一手守るべきでした。白に打ち込まれると難しい碁になります。",
        "EUC-KR, 흑은 여기서 한 수 지켜야 했습니다. 백이 침입하면 어려운 바둑이 됩니다."
    })
    void aCharsetThatIsMissingOrFalseIsDetected(String charset, String comment) throws BadInputException {
        for (String declaration : List.of("", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[UTF-16]", "CA[unknown]")) {
            byte[] file = ("(;" + declaration + "C[" + comment + "])").getBytes(Charset.forName(charset));
            ReadResult<Game> result = Cases.read(TestGames.GO, file);
            assertThat(result.boards().get(0).root().text("C")).isEqualTo(comment);
            assertThat(result.source().lossless()).isFalse();
        }
    }

    @Test
    void eachGameOfAFileHasItsOwnCharset() throws BadInputException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes("(;CA[gb2312]PB[陶欣然喆](;B[aa]C[好])(;B[bb]C[坏]))\r\n".getBytes(Charset.forName("GBK")));
        file.writeBytes("(;PB[井山裕太]CA[Shift_JIS];B[aa]C[表])".getBytes(Charset.forName("Shift_JIS")));
        file.writeBytes("(;PB[Jürgen];B[aa])".getBytes(UTF_8));
        file.writeBytes("(;GM[1]\nCA[CP949]PB[신진서];B[aa])".getBytes(Charset.forName("EUC-KR")));
        ReadResult<Game> result = Cases.read(TestGames.GO, file.toByteArray());
        assertThat(result.boards().stream().map(TestGames::sgf))
                .containsExactly(
                        "(;PB[陶欣然喆](;B[aa]C[好])(;B[bb]C[坏]))",
                        "(;PB[井山裕太];B[aa]C[表])",
                        "(;PB[Jürgen];B[aa])",
                        "(;PB[신진서];B[aa])");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void utf8ThatIsCutInsideACharacterStaysUtf8() throws BadInputException {
        byte[] file = "(;PB[古力];B[aa]C[好".getBytes(UTF_8);
        Game game = Cases.read(TestGames.GO, Arrays.copyOf(file, file.length - 1))
                .boards()
                .get(0);
        assertThat(TestGames.sgf(game)).isEqualTo("(;PB[古力];B[aa])");
    }

    @Test
    void readsEscapedTrailBytes() throws BadInputException {
        byte[] file = "(;CA[Shift_JIS]PB[表\\]PW[x];B[aa])".getBytes(Charset.forName("Shift_JIS"));
        assertThat(TestGames.sgf(Cases.read(TestGames.GO, file).boards().get(0)))
                .isEqualTo("(;PB[表]PW[x];B[aa])");
    }

    @Test
    void noMoveIsLostWhenACharsetHidesABracket() throws BadInputException {
        Charset latin = Charset.forName("windows-1252");
        ReadResult<Game> wrong = Cases.read(TestGames.GO, "(;CA[gb2312]PB[José]PW[André];B[aa])".getBytes(latin));
        // Two characters in GBK, and the first byte of a third.
        ReadResult<Game> cut = Cases.read(TestGames.GO, "(;CA[gb2312]PW[Î§ÆåÄ];B[aa])".getBytes(latin));
        for (ReadResult<Game> result : List.of(wrong, cut)) {
            assertThat(TestGames.sgf(result.boards().get(0))).endsWith("];B[aa])");
            assertThat(result.warnings()).isNotEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"see ;B[aa", "表PW[x", "a];W[", "\\;B[;W["})
    void textThatLooksLikeSgfStaysText(String comment) throws BadInputException {
        Game game = new Game(Game.DEFAULT_SIZE, GameNode.EMPTY.withText("C", comment));
        ReadResult<Game> result = Cases.read(TestGames.GO, TestGames.toSgfFile(game));
        assertThat(result.boards().get(0).root().text("C")).isEqualTo(comment);
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cup/9/w 2D/b 1D/club/2/0/0/20200102 [09:00]/5/B+R/1/PMABWDEED",
                "\\HS/\\[GAMEBLACKNAME=ann (3K)\\]/\\HE/\\GS/INI 0 1 3 &4/STO 0 2 2 15 15/\\GE",
                "[Header]/Size=9/[Data]/CC,B1,1,0"
            })
    void aServersRecordMayHaveATitleBlankLinesAndPadding(String rows) throws BadInputException {
        String file = Cases.lines(rows);
        for (String variant : List.of(
                "\n" + file,
                "My game\n" + file,
                file.replace("\n", "\n\n"),
                file.replace("\n", "\r\r\n"),
                file + "\0\0")) {
            assertThat(TestGames.sgf(TestGames.game(variant))).isEqualTo(TestGames.sgf(TestGames.game(file)));
        }
    }

    @Test
    void theUserCanOverrideTheCharset() throws BadInputException {
        DecodedText text = TextDecoder.decode(
                "(;CA[GBK]PB[古力])".getBytes(Charset.forName("GBK")), Charset.forName("EUC-KR"), name -> false);
        assertThat(DocumentReader.plain(TestGames.GO)
                        .read(text)
                        .boards()
                        .get(0)
                        .info()
                        .name(StoneColour.BLACK))
                .isEqualTo("뮴제");
    }

    @ParameterizedTest
    @CsvSource({
        "AP[x]AP[foxwq]KM[375], 7.5",
        "AP[foxwq]KM[650], 6.5",
        "AP[foxwq]KM[50], 0.5",
        "KM[50], 50",
        "AP[CGoban:3]KM[300], 300",
        "RU[Chinese]KM[3.75], 7.5",
        "AP[GNU Go:3.8]KM[750], 7.5",
        "KM[375], 7.5",
        "KO[黒6目半], 6.5",
        "KM[.5], 0.5",
        "KM[-.5], -0.5",
        "KM[1/2], 0.5",
        "KM[6 1/2], 6.5",
        "KM[5½], 5.5",
        "KM[黑贴3又3/4子], 7.5",
        "KM[-7.00], -7"
    })
    void komiIsInPoints(String properties, String komi) throws BadInputException {
        assertThat(TestGames.game("(;" + properties + ")").info().komi().orElseThrow())
                .hasToString(komi);
    }

    @Test
    void readsTheServersOwnFormats() throws BadInputException {
        String gib =
                "\\HS/\\[GAMEBLACKNAME=ann (3K)\\]/\\[GAMEINFOMAIN=GRLT:4,GONGJE:5\\]/\\HE/\\GS/INI 0 1 3 &4/STO 0 2 2 15 15/SKI 0 3/\\GE";
        assertThat(TestGames.sgf(TestGames.game(Cases.lines(gib))))
                .isEqualTo("(;PB[ann]BR[3K]KM[0.5]RE[W+R]HA[3]AB[pd][dp][dd];W[pp];B[])");
        String ngf = "Cup/9/w 2D/b 1D/club/0/0/6/20200102 [09:00]/5/B+R/2/PMABBDEED/PMACWAAAA";
        assertThat(TestGames.sgf(TestGames.game(Cases.lines(ngf))))
                .isEqualTo("(;SZ[9]EV[Cup]PW[w]WR[2D]PB[b]BR[1D]KM[6.5]DT[2020-01-02]RE[B+R];B[cd];W[])");
        String ugf =
                "[Header]/Size=9/CoordinateType=IGS/[Data]/CC,B1,0,0/AA,W1,1,0/YA,B1,2,0/[ReviewNode]/NODE,1,0,0,0/NODE,2,2,1,1"
                        + "/VARIATION,/NODE,4,1,2,2/VARIATIONEND,/[ReviewComment]/.Comment,4/better";
        assertThat(TestGames.sgf(TestGames.game(Cases.lines(ugf))))
                .isEqualTo("(;SZ[9]AB[cg];W[ai](;B[])(;B[bh]C[better]))");
    }

    @Test
    void rejectsOtherFilesAndOversizedRecords() {
        assertThat(Cases.error(TestGames.GO, "This is no game.")).contains("a Go record");
        assertThat(Cases.error(TestGames.GO, "(;GM[3];W[e4])")).contains("another game");
        assertThat(Cases.error(TestGames.GO, "(;SZ[53])")).contains("1 to 52");
        assertThat(Cases.error(TestGames.GO, "(" + ";B[]".repeat(100_001) + ")"))
                .contains("100,000");
    }

    @Test
    void theDeepestTreeIsReadWrittenAndComparedWithoutRecursion() throws BadInputException {
        Game game = TestGames.game("(;" + "(;B[aa]".repeat(99_999) + "(;W[])(;W[bb]))".repeat(99_999) + ")");
        assertThat(game.mainLine().moveCount()).isEqualTo(100_000);
        assertThat(TestGames.game(TestGames.toSgfFile(game))).isEqualTo(game);
    }

    private static GameNode tree(Random random, int depth) {
        String alphabet = "][\\:;() \n>a表\u2028,1";
        String text = random.ints(random.nextInt(9), 0, alphabet.length())
                .mapToObj(i -> alphabet.substring(i, i + 1))
                .collect(Collectors.joining());
        List<GameNode> children = Stream.generate(() -> tree(random, depth + 1))
                .limit(depth > 4 ? 0 : random.nextInt(3))
                .toList();
        Move move = depth == 0 || random.nextInt(5) == 0
                ? null
                : Move.at(
                        random.nextBoolean() ? StoneColour.BLACK : StoneColour.WHITE,
                        random.nextInt(30),
                        random.nextInt(52));
        return new GameNode(move, List.of(), children)
                .withText(random.nextBoolean() ? "C" : "XYZ", text)
                .withText("N", depth == 0 ? "root" : "");
    }

    @Property(seed = "8", tries = 300)
    void sgfAndBoardFilesLoseNothing(@ForAll Random random) throws BadInputException {
        List<Game> games = Stream.generate(() -> new Game(new Size(30, 52), tree(random, 0)))
                .limit(1 + random.nextInt(3))
                .toList();
        ReadResult<Game> result = Cases.read(
                TestGames.GO, games.stream().map(TestGames::toSgfFile).collect(Collectors.joining()));
        assertThat(result.boards()).isEqualTo(games);
        assertThat(result.source().lossless()).isTrue();
        assertThat(Cases.read(TestGames.GO, Cases.boardFile(result.document()).replace("\n", "\r\n"))
                        .boards())
                .isEqualTo(games);
    }

    @Property(seed = "9", tries = 1500)
    void whateverIsReadFromAMutatedFileCanBeWrittenAndReadAgain(@ForAll Random random) throws BadInputException {
        String whole = random.nextBoolean()
                ? TestGames.randomCrowdedGame(random)
                : TestGames.toSgfFile(new Game(new Size(30, 52), tree(random, 0)));
        byte[] bytes = Arrays.copyOf(whole.getBytes(UTF_8), 1 + random.nextInt(whole.length()));
        for (int i = random.nextInt(5); i > 0; i--) {
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(256) : "()[];\\B".charAt(random.nextInt(7)));
        }
        List<Game> games;
        try {
            games = Cases.read(TestGames.GO, bytes).boards();
        } catch (BadInputException error) {
            assertThat(Messages.format(error.problem().message())).isNotBlank();
            return;
        }
        for (Game game : games) {
            assertThat(TestGames.game(TestGames.toSgfFile(game))).isEqualTo(game);
        }
    }
}
