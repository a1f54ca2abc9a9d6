package boardbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import boardbench.core.BadInputException;
import boardbench.draw.RecordingSurface;
import boardbench.go.GoPuzzle;
import boardbench.go.view.NumberingAlgorithm;
import boardbench.i18n.Language;
import boardbench.i18n.Messages;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.view.MissingLetterAlgorithm;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import boardbench.match3.view.ScanAlgorithm;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.code.CodeLanguage;
import boardbench.puzzle.code.CodeListing;
import boardbench.puzzle.code.CodeState;
import boardbench.puzzle.code.CodeTrace;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionAlgorithm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compiles and runs the programs that the Code page copies, and compares them and their traces with the models. */
class SampleProgramsTest {
    private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");
    private static final String TILES = "5 6 / 2 2 2 2 1 0 / 3 1 2 4 1 0 / 1 1 2 1 1 0 / 3 12 12 12 1 4 / 3 3 1 3 3 4";
    private static final String MOVES = "9 / 3 4 / 19 1 / 5 5 / 19 1 / 3 4 / 1 19 / 3 4 / 2 2 / 19 1 / 0";

    @TempDir
    Path folder;

    /** An algorithm, a format, and an input in that format. */
    private record Sample<B>(Puzzle<B> puzzle, Algorithm<B> algorithm, JudgeFormat<B> format, String input) {
        Sample(Puzzle<B> puzzle, Algorithm<B> algorithm, String input) {
            this(puzzle, algorithm, puzzle.plainFormat(), input);
        }

        CodeListing listing(CodeLanguage language) {
            return algorithm.program(format).listing(language, Messages::format);
        }

        String answer() throws BadInputException {
            return Cases.read(puzzle, Cases.lines(input)).document().boards().stream()
                    .map(board -> Cases.answer(puzzle, format, board))
                    .collect(Collectors.joining());
        }

        CodeTrace trace() throws BadInputException {
            B board = Cases.board(puzzle, input);
            assertThat(algorithm.unsupportedReason(board)).isEmpty();
            return algorithm.trace(board, format, OptionValues.DEFAULTS);
        }
    }

    private static List<Sample<?>> samples() {
        TrominoPuzzle tromino = new TrominoPuzzle();
        JudgeFormat<TrominoBoard> reordered =
                tromino.plainFormat().withOptions(OptionValues.DEFAULTS.with(TrominoFormat.ORDER, "4213"));
        return List.of(
                new Sample<>(new Match3Puzzle(), ScanAlgorithm.MARKING, TILES),
                new Sample<>(new Match3Puzzle(), ScanAlgorithm.NEGATING, TILES),
                new Sample<>(
                        new LatinPuzzle(),
                        new MissingLetterAlgorithm(),
                        "3 / ABC / C?B / BCA / BCA / CA? / ABC / ABC / BCA / ?AB"),
                new Sample<>(tromino, new RecursionAlgorithm(), reordered, "16 11 6"),
                new Sample<>(new GoPuzzle(), new NumberingAlgorithm(), MOVES));
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "CPP", "PYTHON"})
    void theCopiedProgramsPrintTheModelsAnswers(CodeLanguage language) throws Exception {
        String tool = switch (language) {
            case CPP -> "g++";
            case PYTHON -> "python3";
            default -> JDK.resolve("java").toString();
        };
        assumeTrue(language == CodeLanguage.JAVA || isInstalled(tool), tool + " is not installed");
        for (Sample<?> sample : samples()) {
            String source = Files.writeString(
                            folder.resolve("Main." + language.extension()),
                            sample.listing(language).program())
                    .toString();
            String executable = folder.resolve("main").toString();
            if (language == CodeLanguage.CPP) {
                run("", tool, "-std=c++11", "-Wall", "-Werror", "-o", executable, source);
            }
            String input = Cases.lines(sample.input());
            String output = language == CodeLanguage.CPP ? run(input, executable) : run(input, tool, source);
            assertThat(output).isEqualToNormalizingNewlines(sample.answer());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyListingLabelsExactlyTheLinesThatItsTraceRuns(Language interfaceLanguage) throws BadInputException {
        Language.setCurrent(interfaceLanguage);
        try {
            for (Sample<?> sample : samples()) {
                CodeTrace trace = sample.trace();
                Set<String> run = new HashSet<>();
                for (int step = 0; step <= trace.length(); step++) {
                    run.add(trace.codeState(step).label());
                    assertThat(Messages.format(trace.caption(step))).isNotBlank();
                }
                for (CodeLanguage language : CodeLanguage.values()) {
                    CodeListing listing = sample.listing(language);
                    assertThat(listing.program()).doesNotContain("@", "${");
                    assertThat(Stream.concat(
                                    Stream.of(""), listing.lines().stream().map(CodeListing.Line::label)))
                            .hasSameElementsAs(run);
                }
            }
        } finally {
            Language.setCurrent(Language.ENGLISH);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theScanEndsOnTheEliminatedBoard(ScanAlgorithm algorithm) throws BadInputException {
        Sample<Match3Board> sample = new Sample<>(new Match3Puzzle(), algorithm, TILES);
        CodeTrace trace = sample.trace();
        assertThat(RecordingSurface.of(trace.picture(trace.length(), 1), 500).texts)
                .containsExactlyElementsOf(Stream.of(sample.answer().split("\\s"))
                        .filter(tile -> !tile.equals("0"))
                        .toList());
    }

    @Test
    void theOtherTracesEndWithTheirAnswersInTheVariables() throws BadInputException {
        CodeTrace letter = samples().get(2).trace();
        assertThat(letter.codeState(letter.length()).variables()).contains(new CodeState.Variable("letter", "A"));
        CodeTrace moves = samples().get(4).trace();
        assertThat(moves.codeState(moves.length()).variables())
                .containsExactly(new CodeState.Variable("repeats", "{1 = 5 = 7, 2 = 4 = 9}"));
    }

    private static boolean isInstalled(String tool) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(directory -> new File(directory, tool).canExecute());
    }

    private String run(String input, String... command) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .redirectInput(
                        Files.writeString(folder.resolve("input.txt"), input).toFile())
                .redirectError(errors.toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return output;
    }
}
