package boardbench.match3;

import boardbench.board.Message;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.puzzle.Trace;

/** The board, then its runs marked, then the runs cleared. */
record EliminationTrace(Elimination elimination) implements Trace {
    private static final int MARKED = 1;
    private static final int CLEARED = 2;

    @Override
    public int length() {
        return elimination.cleared() == 0 ? MARKED : CLEARED;
    }

    @Override
    public int editingStep() {
        return MARKED;
    }

    @Override
    public Message sentence(int step) {
        return switch (step) {
            case MARKED ->
                elimination.cleared() == 0
                        ? Message.of("match3.step.still")
                        : Message.of("match3.step.marked", elimination.runCount(), elimination.cleared());
            case CLEARED -> Message.of("match3.step.cleared", elimination.cleared());
            default -> Message.of("match3.step.start");
        };
    }

    @Override
    public Picture picture(int step, double phase) {
        double eased = Ease.out(phase);
        return switch (step) {
            case MARKED -> new TilesPicture(elimination, elimination.cleared() == 0 ? 0 : eased, 0);
            case CLEARED -> new TilesPicture(elimination, 1 - eased, eased);
            default -> new TilesPicture(elimination, 0, 0);
        };
    }
}
