package boardbench.latin;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reasoning about a square, as a list of steps. */
public record SquareTrace(Square givens, List<Step> steps) implements Trace {
    /** The longest list of symbols that a sentence spells out. */
    private static final int MOST_LISTED = 8;

    /**
     * One step.
     *
     * @param title the step in a few words, for a list
     * @param shown the givens with what has been found so far
     * @param lit the cells that the step rests on
     * @param focus the cells that it is about
     */
    public record Step(Message title, Message sentence, Square shown, List<Cell> lit, List<Cell> focus) {}

    static SquareTrace of(Completion completion) {
        Square givens = completion.givens();
        List<Cell> blanks = givens.blanks();
        List<Clash> clashes = givens.clashes();
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(
                Message.of("latin.step.start.title"), Message.of("latin.step.start"), givens, List.of(), List.of()));
        for (Clash clash : clashes) {
            Message sentence = Message.of("latin.step.clash", clash.describe());
            steps.add(new Step(clash.describe(), sentence, givens, clash.house().cells(givens.order()), clash.cells()));
        }
        if (clashes.isEmpty() && blanks.size() == 1) {
            addMissingSymbol(givens, completion.full(), blanks.get(0), steps);
        } else if (clashes.isEmpty()) {
            Verdict verdict = completion.verdict();
            steps.add(new Step(
                    verdict.headline(), outcome(verdict, blanks.size()), completion.full(), List.of(), List.of()));
        }
        return new SquareTrace(givens, steps);
    }

    private static Message outcome(Verdict verdict, int blanks) {
        return switch (verdict.kind()) {
            case SOLVED -> Message.of(blanks == 0 ? "latin.step.full" : "latin.step.searched", blanks);
            case IMPOSSIBLE -> Message.of("latin.step.none");
            case UNDECIDED -> verdict.detail();
        };
    }

    private static void addMissingSymbol(Square givens, Square full, Cell blank, List<Step> steps) {
        int missing = full.grid().get(blank);
        String name = givens.name(missing);
        List<String> others = IntStream.rangeClosed(1, givens.order())
                .filter(symbol -> symbol != missing)
                .mapToObj(givens::name)
                .toList();
        Object present = others.isEmpty() || others.size() > MOST_LISTED ? Message.of("latin.step.others") : others;
        List<Cell> row = new House(true, blank.row()).cells(givens.order());
        List<Cell> column = new House(false, blank.column()).cells(givens.order());
        List<Cell> both = Stream.concat(row.stream(), column.stream()).toList();
        List<Cell> focus = List.of(blank);
        int r = blank.row() + 1;
        int c = blank.column() + 1;
        steps.add(new Step(
                Message.of("latin.step.row.title", r, name),
                Message.of("latin.step.row", r, present, name),
                givens,
                row,
                focus));
        steps.add(new Step(
                Message.of("latin.step.column.title", c, name),
                Message.of("latin.step.column", c, name),
                givens,
                column,
                focus));
        steps.add(new Step(
                Message.of("latin.step.placed.title", r, c, name),
                Message.of("latin.step.placed", r, c, name),
                full,
                both,
                focus));
    }

    @Override
    public int length() {
        return steps.size() - 1;
    }

    @Override
    public Message sentence(int step) {
        return steps.get(step).sentence();
    }

    @Override
    public Picture picture(int step, double phase) {
        return new SquarePicture(givens, steps.get(step), Ease.out(phase));
    }
}
