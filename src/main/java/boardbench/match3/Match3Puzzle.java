package boardbench.match3;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.match3.grading.Match3Grader;
import boardbench.match3.io.LevelFormat;
import boardbench.match3.io.LevelPackFormat;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Match3Generator;
import boardbench.match3.ui.Match3Editor;
import boardbench.match3.view.Match3Exercises;
import boardbench.match3.view.Match3Summarizer;
import boardbench.match3.view.Match3Trace;
import boardbench.match3.view.ScanAlgorithm;
import boardbench.puzzle.Analyzer;
import boardbench.puzzle.BoardSummarizer;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Generator;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.NativeFileFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.VersionedPuzzle;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.grading.GradedPuzzle;
import boardbench.puzzle.grading.Grader;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.PuzzleModule;
import boardbench.ui.tab.TabContext;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The match-3 puzzle. */
public final class Match3Puzzle
        implements PuzzleModule<Match3Board, Match3Trace>, GradedPuzzle<Match3Board>, VersionedPuzzle<Match3Board> {

    @Override
    public String id() {
        return "match3";
    }

    @Override
    public List<JudgeFormat<Match3Board>> formats() {
        return List.of(Match3Format.PLAIN, Match3Format.LEETCODE);
    }

    @Override
    public Match3Board emptyBoard() {
        return Match3Board.empty(7, 8).withRules(LevelRules.NEW);
    }

    @Override
    public List<String> examples() {
        return List.of("cross", "sample1", "sample2", "gaps", "chain", "levels.json");
    }

    @Override
    public void store(Match3Board board, FieldWriter out) throws IOException {
        LevelFormat.write(board, out);
    }

    @Override
    public int boardFileVersion(Match3Board board) {
        return LevelFormat.needsVersion3(board) ? 3 : 2;
    }

    @Override
    public Match3Board load(LineReader in) throws BadInputException {
        return LevelFormat.read(in);
    }

    @Override
    public Optional<NativeFileFormat<Match3Board>> nativeFormat() {
        return Optional.of(new LevelPackFormat());
    }

    @Override
    public long unsharedBytes(Match3Board board, Match3Board other) {
        long bytes = board.grid().unsharedBytes(other.grid());
        return board.isPlain()
                ? bytes
                : bytes
                        + board.extras().unsharedBytes(other.extras())
                        + board.jelly().unsharedBytes(other.jelly());
    }

    @Override
    public BoardSummarizer<Match3Board> summarizer() {
        return new Match3Summarizer();
    }

    @Override
    public Solution<Match3Trace> solve(
            Match3Board board, JudgeFormat<Match3Board> format, Detail detail, TaskMonitor monitor) {
        return Match3Solution.of(board, Match3Format.from(format), monitor);
    }

    @Override
    public Editor createEditor(TabContext<Match3Board, Match3Trace> context) {
        return new Match3Editor(context);
    }

    @Override
    public List<Algorithm<Match3Board>> algorithms() {
        return List.of(ScanAlgorithm.values());
    }

    @Override
    public Optional<Analyzer<Match3Board>> analyzer() {
        return Optional.of(new Match3Analyzer());
    }

    @Override
    public Optional<Exercise.Factory<Match3Board>> exerciseFactory() {
        return Optional.of(new Match3Exercises());
    }

    @Override
    public Grader<Match3Board> grader() {
        return new Match3Grader(this);
    }

    @Override
    public Optional<Generator<Match3Board>> generator() {
        return Optional.of(new Match3Generator());
    }
}
