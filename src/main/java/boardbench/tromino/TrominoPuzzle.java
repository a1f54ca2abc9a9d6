package boardbench.tromino;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Analyzer;
import boardbench.puzzle.BoardSummarizer;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Generator;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.code.CodeLanguage;
import boardbench.puzzle.grading.GradedPuzzle;
import boardbench.puzzle.grading.Grader;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.tromino.grading.TrominoGrader;
import boardbench.tromino.io.OnlineJudge;
import boardbench.tromino.io.TilingWriter;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.io.TrominoReader;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.TrominoGenerator;
import boardbench.tromino.ui.TrominoEditor;
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoExercises;
import boardbench.tromino.view.TrominoSummarizer;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.PuzzleModule;
import boardbench.ui.tab.TabContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tromino puzzle. */
public final class TrominoPuzzle implements PuzzleModule<TrominoBoard, TrominoTrace>, GradedPuzzle<TrominoBoard> {
    @Override
    public String id() {
        return "tromino";
    }

    @Override
    public List<JudgeFormat<TrominoBoard>> formats() {
        List<JudgeFormat<TrominoBoard>> formats = new ArrayList<>();
        for (OnlineJudge judge : OnlineJudge.values()) {
            formats.add(TrominoFormat.of(judge));
        }
        return formats;
    }

    @Override
    public TrominoBoard emptyBoard() {
        return new TrominoBoard(8, 8, new Cell(0, 0));
    }

    @Override
    public List<String> examples() {
        return List.of("side8", "sample", "side16", "side4096", "rectangle", "five");
    }

    @Override
    public List<Option<?>> viewOptions() {
        return List.of(
                TilingViewOptions.SHOW,
                TilingViewOptions.COLOUR,
                TilingViewOptions.STEP_ORDER,
                TilingViewOptions.NUMBERS,
                CodeLanguage.OPTION);
    }

    @Override
    public BoardSummarizer<TrominoBoard> summarizer() {
        return new TrominoSummarizer();
    }

    @Override
    public Solution<TrominoTrace> solve(
            TrominoBoard board, JudgeFormat<TrominoBoard> format, Detail detail, TaskMonitor monitor) {
        return TrominoSolution.of(board, TrominoFormat.from(format), monitor);
    }

    @Override
    public Editor createEditor(TabContext<TrominoBoard, TrominoTrace> context) {
        return new TrominoEditor(context);
    }

    @Override
    public List<Algorithm<TrominoBoard>> algorithms() {
        return List.of(new RecursionAlgorithm());
    }

    @Override
    public Optional<Analyzer<TrominoBoard>> analyzer() {
        return Optional.of(new TrominoAnalyzer());
    }

    @Override
    public Optional<Exercise.Factory<TrominoBoard>> exerciseFactory() {
        return Optional.of(new TrominoExercises(this, OptionValues.DEFAULTS));
    }

    @Override
    public Grader<TrominoBoard> grader() {
        return new TrominoGrader(this);
    }

    @Override
    public Optional<Generator<TrominoBoard>> generator() {
        return Optional.of(new TrominoGenerator());
    }

    @Override
    public void store(TrominoBoard board, FieldWriter out) throws IOException {
        out.field("size").field(board.rows()).field(board.columns()).endLine();
        Cell hole = board.hole();
        if (hole != null) {
            out.field("hole").field(hole.row()).field(hole.column()).endLine();
        }
        for (Piece piece : board.placedPieces()) {
            TilingWriter.writePiece(piece, 0, out.field("piece"));
        }
    }

    @Override
    public TrominoBoard load(LineReader in) throws BadInputException {
        return TrominoReader.load(in);
    }

    @Override
    public long unsharedBytes(TrominoBoard board, TrominoBoard other) {
        return 80 + 4L * board.placedPieces().size();
    }

    /** The board's tiling, numbered as in the plain format, or empty if no tiling exists. */
    public static Optional<Tiling> tile(TrominoBoard board) {
        return TrominoSolution.of(board, TrominoFormat.of(OnlineJudge.PLAIN), TaskMonitor.unlimited())
                .tiling();
    }
}
