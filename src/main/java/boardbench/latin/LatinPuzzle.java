package boardbench.latin;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.grading.LatinGrader;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.io.LatinReader;
import boardbench.latin.io.PlayStateFormat;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.ui.LatinEditor;
import boardbench.latin.view.LatinExercises;
import boardbench.latin.view.LatinSummarizer;
import boardbench.latin.view.LatinTrace;
import boardbench.latin.view.MissingLetterAlgorithm;
import boardbench.option.Option;
import boardbench.puzzle.Analyzer;
import boardbench.puzzle.BoardSummarizer;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.Generator;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.code.Algorithm;
import boardbench.puzzle.grading.GradedPuzzle;
import boardbench.puzzle.grading.Grader;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.PuzzleModule;
import boardbench.ui.tab.TabContext;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The Latin-square puzzle. */
public final class LatinPuzzle implements PuzzleModule<LatinSquare, LatinTrace>, GradedPuzzle<LatinSquare> {

    @Override
    public String id() {
        return "latin";
    }

    @Override
    public List<JudgeFormat<LatinSquare>> formats() {
        return List.of(LatinFormat.values());
    }

    @Override
    public LatinSquare emptyBoard() {
        return LatinSquare.blank(3, Notation.MISSING_LETTER);
    }

    @Override
    public List<String> examples() {
        return List.of("sample1", "sample2", "sample3", "batch", "clash", "order5", "fish", "several");
    }

    @Override
    public boolean judgeSendsBatches() {
        return true;
    }

    @Override
    public void store(LatinSquare board, FieldWriter out) throws IOException {
        Notation notation = board.notation();
        out.field("order").field(board.order()).endLine();
        out.field("notation").field(notation.alphabet().id());
        out.field(notation.compact() ? "compact" : "spaced").field(notation.symbolName(LatinSquare.BLANK));
        out.endLine();
        for (String name : notation.names()) {
            out.field(">").field(name).endLine();
        }
        // Named symbols are stored as their numbers.
        LatinFormat.writeRows(notation.names().isEmpty() ? board : board.withAlphabet(Alphabet.NUMBERS), false, out);
        PlayStateFormat.store(board, out);
    }

    @Override
    public LatinSquare load(LineReader in) throws BadInputException {
        TokenizedLine orderLine = in.nextKeywordLine("order", 1);
        TokenizedLine notationLine = in.nextKeywordLine("notation", 3);
        Alphabet alphabet = notationLine.choice(1, List.of(Alphabet.values()), Alphabet::id);
        boolean compact = notationLine.choice(2, List.of(true, false), yes -> yes ? "compact" : "spaced");
        boolean questionMarkBlanks = notationLine.choice(3, List.of(true, false), yes -> yes ? "?" : ".");
        int maxOrder =
                compact || alphabet == Alphabet.LETTERS ? alphabet.maxSingleCharacterOrder() : LatinSquare.MAX_ORDER;
        int order = orderLine.integer(1, 1, maxOrder, Message.of("latin.read.order"));
        List<String> names = alphabet == Alphabet.WORDS
                ? in.readQuotedLines(order).lines().map(String::strip).toList()
                : List.of();
        Optional<Message> nameError = Notation.findNameError(names);
        if (nameError.isPresent()) {
            throw notationLine.error(1, nameError.get());
        }
        return PlayStateFormat.load(
                LatinReader.readRows(in, order, new Notation(alphabet, compact, questionMarkBlanks, names)), in);
    }

    @Override
    public long unsharedBytes(LatinSquare board, LatinSquare other) {
        return board.grid().unsharedBytes(other.grid())
                + 16L * board.playState().entries().size()
                + 80L * board.playState().marks().size();
    }

    @Override
    public BoardSummarizer<LatinSquare> summarizer() {
        return new LatinSummarizer();
    }

    @Override
    public Solution<LatinTrace> solve(
            LatinSquare board, JudgeFormat<LatinSquare> format, Detail detail, TaskMonitor monitor) {
        boolean wholeGrid = format.equals(LatinFormat.GRID);
        if (detail == Detail.ANSWER) {
            return LatinSolution.of(board, wholeGrid, monitor);
        }
        return detail == Detail.STEPS
                ? LatinSolution.explained(board, wholeGrid, monitor)
                : LatinSolution.afterEdit(board, wholeGrid, monitor);
    }

    @Override
    public Editor createEditor(TabContext<LatinSquare, LatinTrace> context) {
        return new LatinEditor(context);
    }

    @Override
    public List<Algorithm<LatinSquare>> algorithms() {
        return List.of(new MissingLetterAlgorithm());
    }

    @Override
    public Optional<Analyzer<LatinSquare>> analyzer() {
        return Optional.of(new LatinAnalyzer());
    }

    @Override
    public Optional<Exercise.Factory<LatinSquare>> exerciseFactory() {
        return Optional.of(new LatinExercises(""));
    }

    @Override
    public Grader<LatinSquare> grader() {
        return new LatinGrader(this);
    }

    @Override
    public Optional<Generator<LatinSquare>> generator() {
        return Optional.of(new LatinGenerator());
    }

    @Override
    public List<Option<?>> viewOptions() {
        return List.of(LatinTrace.HIDE_SOLUTION, LatinTrace.REVEAL);
    }
}
