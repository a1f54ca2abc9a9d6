package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.latin.make.PuzzleMaker;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Book;
import boardbench.puzzle.Format;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The Latin-square puzzle. */
public final class Latin implements Puzzle<Square> {
    /** Whether a square that is being played shows its steps and answer all the same. */
    public static final Option.Flag REVEAL = new Option.Flag("latin.option.reveal", false);

    @Override
    public String id() {
        return "latin";
    }

    @Override
    public List<Format<Square>> formats() {
        return List.of(SquareFormat.values());
    }

    @Override
    public Square blank() {
        return Square.blank(3, Notation.QUESTION);
    }

    @Override
    public List<String> examples() {
        return List.of("sample1", "sample2", "sample3", "batch", "clash", "order5", "fish", "several");
    }

    @Override
    public boolean comesInBatches() {
        return true;
    }

    @Override
    public void store(Square board, Sink out) throws IOException {
        Notation notation = board.notation();
        out.field("order").field(board.order()).endLine();
        out.field("notation").field(notation.alphabet().id());
        out.field(notation.compact() ? "compact" : "spaced").field(notation.name(Square.BLANK));
        out.endLine();
        SquareFormat.writeRows(board, false, out);
        AttemptLines.store(board, out);
    }

    @Override
    public Square load(Lines in) throws BadInputException {
        Line size = in.next("order", 1);
        Line line = in.next("notation", 3);
        Alphabet alphabet = line.choice(1, List.of(Alphabet.values()), Alphabet::id);
        boolean compact = line.choice(2, List.of(true, false), yes -> yes ? "compact" : "spaced");
        boolean asks = line.choice(3, List.of(true, false), yes -> yes ? "?" : ".");
        int largest = compact || alphabet == Alphabet.LETTERS ? alphabet.singleCharacters() : Square.LARGEST_ORDER;
        int order = size.integer(1, 1, largest, Message.of("latin.read.order"));
        return AttemptLines.load(SquareReader.rows(in, order, new Notation(alphabet, compact, asks)), in);
    }

    @Override
    public long bytesBeyond(Square board, Square other) {
        return board.grid().bytesBeyond(other.grid())
                + 16L * board.attempt().entries().size()
                + 80L * board.attempt().marks().size();
    }

    @Override
    public Analyst<Square> analyst() {
        return new SquareAnalyst();
    }

    @Override
    public Judge<Square> judge() {
        return new SquareJudge();
    }

    @Override
    public Generator<Square> generator() {
        return new PuzzleMaker();
    }

    @Override
    public Optional<Book<Square>> book() {
        return Optional.of(new PuzzleSheet());
    }

    @Override
    public List<Option> viewOptions() {
        return List.of(REVEAL);
    }
}
