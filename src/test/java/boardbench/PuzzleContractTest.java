package boardbench;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Words;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.document.Document;
import boardbench.document.Example;
import boardbench.document.Reader;
import boardbench.document.Reading;
import boardbench.draw.Recording;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every puzzle owes the window and the command line, tried on all its examples. */
class PuzzleContractTest {
    static Stream<Named<Example<?>>> examples() {
        return Puzzles.ALL.stream()
                .<Example<?>>flatMap(puzzle -> Example.of(puzzle).stream())
                .map(example -> Named.of(example.puzzle().id() + " " + example.name(), example));
    }

    static Stream<Named<Puzzle<?>>> puzzles() {
        return Puzzles.ALL.stream().map(puzzle -> Named.of(puzzle.id(), puzzle));
    }

    @ParameterizedTest
    @MethodSource("examples")
    <B> void aBoardFileKeepsEverything(Example<B> example) throws BadInputException {
        for (Format<B> format : example.puzzle().formats()) {
            Document<B> document = example.document().in(format);
            document = document.selecting(document.boards().size() - 1);
            assertThat(Cases.read(example.puzzle(), Cases.boardFile(document)).document())
                    .isEqualTo(document);
        }
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    <B> void aNewBoardCanBeSavedAndShown(Puzzle<B> puzzle) throws BadInputException {
        Document<B> blank = Document.blank(puzzle, puzzle.plain());
        assertThat(puzzle.plain().id()).isEqualTo("plain");
        assertThat(Cases.read(puzzle, Cases.boardFile(blank)).document()).isEqualTo(blank);
        checkTrace(puzzle.plain().solve(blank.board(), Budget.unlimited()).trace(Choices.DEFAULTS));
    }

    @ParameterizedTest
    @MethodSource("examples")
    <B> void aBoardFileCutAnywhereIsRefused(Example<B> example) {
        String whole = Cases.boardFile(example.document()).stripTrailing();
        for (int length = 0; length < whole.length(); length++) {
            String message = Cases.refusal(example.puzzle(), whole.substring(0, length));
            if (length >= "boardbench 1".length()) {
                assertThat(message).contains("cut short");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    <B> void everyFormatReadsWhatItWritesWithoutAWarning(Example<B> example) throws BadInputException {
        List<B> boards = example.document().boards();
        for (Format<B> format : example.puzzle().formats()) {
            try {
                for (B board : boards) {
                    format.requireWritable(board);
                }
            } catch (BadInputException refused) {
                assertThat(Words.of(refused.problem().message())).isNotBlank();
                continue;
            }
            for (Sink.Separator separator : Sink.Separator.values()) {
                String text = Sink.text(separator, out -> format.write(boards, out));
                Reading<B> again = new Reader<>(example.puzzle(), format).read(Text.of(text));
                assertThat(again.warnings()).isEmpty();
                assertThat(Sink.text(separator, out -> format.write(again.boards(), out)))
                        .isEqualTo(text);
                if (separator != Sink.Separator.COMMA) {
                    assertThat(again.boards().stream()
                                    .map(board -> format.solve(board, Budget.unlimited())
                                            .verdict()))
                            .isEqualTo(boards.stream()
                                    .map(board -> format.solve(board, Budget.unlimited())
                                            .verdict())
                                    .toList());
                    if (Cases.read(example.puzzle(), example.bytes()).source().isJudgesInput()) {
                        assertThat(again.boards()).isEqualTo(boards);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    <B> void everyStepHasASentenceAndAPicture(Example<B> example) {
        for (Format<B> format : example.puzzle().formats()) {
            Solution solution = format.solve(example.document().board(), Budget.unlimited());
            assertThat(Words.of(solution.verdict().headline())
                            + Words.of(solution.verdict().detail()))
                    .doesNotContain("{");
            checkTrace(solution.trace(Choices.DEFAULTS));
        }
    }

    private static void checkTrace(Trace trace) {
        assertThat(trace.editingStep()).isBetween(0, trace.length());
        for (int step = 0; step <= trace.length(); step += Math.max(1, trace.length() / 12)) {
            assertThat(Words.of(trace.sentence(step))).endsWith(".").doesNotContain("{");
            for (double phase : new double[] {0, 0.5, 1}) {
                for (int size : new int[] {70, 500}) {
                    assertThat(Recording.of(trace.picture(step, phase), size).marks)
                            .isPositive();
                }
            }
        }
    }
}
