package boardbench.match3;

import boardbench.core.BadInputException;
import boardbench.match3.grading.Match3Grader;
import boardbench.match3.io.LevelRulesFormat;
import boardbench.match3.io.Match3Format;
import boardbench.match3.io.Match3Reader;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Match3Generator;
import boardbench.match3.view.Match3Exercises;
import boardbench.match3.view.Match3Summarizer;
import boardbench.puzzle.Analyzer;
import boardbench.puzzle.BoardSummarizer;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Grader;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import java.io.IOException;
import java.util.List;

/** The match-3 puzzle. */
public final class Match3Puzzle implements Puzzle<Match3Board> {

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
        return Match3Board.empty(7, 8);
    }

    @Override
    public List<String> examples() {
        return List.of("cross", "sample1", "sample2", "gaps", "chain");
    }

    @Override
    public void store(Match3Board board, FieldWriter out) throws IOException {
        out.field("size").field(board.rows()).field(board.columns()).endLine();
        Match3Format.writeRows(board, out);
        LevelRulesFormat.write(board.rules(), out);
    }

    @Override
    public Match3Board load(LineReader in) throws BadInputException {
        return Match3Reader.readWithSize(in.nextKeywordLine("size", 2), 1, in).withRules(LevelRulesFormat.read(in));
    }

    @Override
    public long unsharedBytes(Match3Board board, Match3Board other) {
        return board.grid().unsharedBytes(other.grid());
    }

    @Override
    public BoardSummarizer<Match3Board> summarizer() {
        return new Match3Summarizer();
    }

    @Override
    public Match3Solver solver() {
        return new Match3Solver();
    }

    @Override
    public Analyzer<Match3Board> analyzer() {
        return new Match3Analyzer();
    }

    @Override
    public Exercise.Factory<Match3Board> exerciseFactory() {
        return new Match3Exercises();
    }

    @Override
    public Grader<Match3Board> grader() {
        return new Match3Grader(solver());
    }

    @Override
    public Generator<Match3Board> generator() {
        return new Match3Generator();
    }
}
