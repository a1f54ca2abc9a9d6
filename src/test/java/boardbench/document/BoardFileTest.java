package boardbench.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Cases;
import boardbench.Puzzles;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.go.GoPuzzle;
import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import boardbench.puzzle.Puzzle;
import boardbench.text.DecodedText;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardFileTest {
    @TempDir
    Path folder;

    /** These files stand for what users have on their disks. They are never to be changed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            match3  | plain     | 1 | 2 3/1 0 #/9999 2 2
            latin   | grid      | 2 | 2/ABC/C?B/BCA/1 ./. 1
            tromino | plain     | 1 | 8/5 2
            go      | zerojudge | 2 | 1/4 16/3/1 1/19 2/1 1/0
            """)
    void aFileOfFormat1StillOpensWhole(String id, String format, int selected, String input) throws Exception {
        byte[] stored;
        try (InputStream in = getClass().getResourceAsStream("format1/" + id + ".board")) {
            stored = in.readAllBytes();
        }
        ReadResult<?> reading = Cases.read(Cases.puzzle(id), stored);
        assertThat(reading.boards())
                .isEqualTo(Cases.read(Cases.puzzle(id), Cases.lines(input)).boards());
        assertThat(reading.format().id()).isEqualTo(format);
        assertThat(reading.selected() + 1).isEqualTo(selected);
    }

    @Test
    void workBesideTheBoardInFormat1StillOpensWhole() throws Exception {
        assertThat(work(new LatinPuzzle()).board().playState())
                .isEqualTo(new PlayState(true, true, Map.of(new Cell(0, 1), 2), Map.of(new Cell(1, 0), Set.of(2, 3))));
        Document<TrominoBoard> board = work(new TrominoPuzzle());
        assertThat(board.board().placedPieceAt(new Cell(1, 1))).isPresent();
        assertThat(Cases.boardFile(board)).contains("option hole -1", "piece 1 1 1");
        assertThat(Cases.boardFile(work(new GoPuzzle())))
                .contains("SZ[9]", "PB[黑]", "AB[aa]", "W[cc]C[why?]", "(;B[dd]TR[cc])", "(;B[])");
    }

    private <B> Document<B> work(Puzzle<B> puzzle) throws Exception {
        try (InputStream in = getClass().getResourceAsStream("format1/" + puzzle.id() + "-work.board")) {
            return Cases.read(puzzle, in.readAllBytes()).document();
        }
    }

    @Test
    void aFileOfFormat2KeepsItsBoardsAndTheirNames() throws Exception {
        String stored = Files.readString(Path.of("src/test/resources/boardbench/document/format2/names.board"));
        Document<Match3Board> document = Cases.read(new Match3Puzzle(), stored).document();
        assertThat(document.names()).containsExactly("end", "", "第 3 关, \"hard\" | 1,000");
        assertThat(document.boards()).extracting(Match3Board::columns).containsExactly(3, 1, 2);
        assertThat(Cases.boardFile(document)).isEqualTo(stored);
    }

    @Test
    void aFileOfFormat2KeepsTheNamesOfLatinSymbols() throws Exception {
        String stored = Files.readString(Path.of("src/test/resources/boardbench/document/format2/words.board"));
        Document<LatinSquare> document = Cases.read(new LatinPuzzle(), stored).document();
        assertThat(document.board().notation().names()).containsExactly("Control", "Low dose, 5 mg", "高剂量");
        assertThat(document.board().at(2, 2)).isEqualTo(2);
        assertThat(Cases.boardFile(document)).isEqualTo(stored);
    }

    @Test
    void aNewerVersionIsRefusedAsSuch() {
        assertThat(Cases.error(new GoPuzzle(), "boardbench 99\nanything at all"))
                .contains("newer Boardbench", "format 99");
    }

    @Test
    void anotherPuzzlesFileIsRefusedAsSuch() {
        assertThat(Cases.error(
                        new GoPuzzle(),
                        Cases.boardFile(Example.of(new LatinPuzzle()).get(0).document())))
                .contains("holds a “latin” board");
    }

    @Test
    void whatCouldNotBeOpenedAgainIsNotWritten() {
        Match3Puzzle match3 = new Match3Puzzle();
        Match3Board widest = new Match3Board(Grid.of(1000, 1000, (r, c) -> 9999));
        Document<Match3Board> huge = new Document<>(match3, match3.plainFormat(), Collections.nCopies(14, widest), 0);
        assertThatThrownBy(() -> DocumentFileType.BOARD.save(huge, folder.resolve("huge.board")))
                .hasMessage("core.read.tooLarge");
        GoPuzzle go = new GoPuzzle();
        assertThatThrownBy(() ->
                        DocumentFileType.TEXT.save(Document.blank(go, go.plainFormat()), folder.resolve("empty.txt")))
                .hasMessage("document.wouldLose");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTextThatFitsNoPuzzleGetsTheErrorOfTheLikeliest() throws BadInputException {
        List<DocumentReader<?>> readers = Puzzles.ALL.stream()
                .<DocumentReader<?>>map(DocumentReader::plain)
                .toList();
        DecodedText damaged = DecodedText.of(Cases.lines("4/1 1/2 2/3 3/4 44/0"));
        BadInputException refused =
                Assertions.assertThrows(BadInputException.class, () -> DocumentReader.readAny(damaged, null, readers));
        assertThat(Messages.format(refused.problem().withSource("input"))).contains("line 5", "expected y");
    }
}
