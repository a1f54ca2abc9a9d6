package boardbench.match3.view;

import boardbench.core.Cell;
import boardbench.draw.Easing;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Cascade;
import boardbench.puzzle.Trace;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The steps of solving a board. Step 0 is the input. Each round then has a step that marks the runs, a step that clears
 * them and, in a cascade, a step in which the tiles fall.
 */
public final class Match3Trace implements Trace {
    private static final int MARK = 0;
    private static final int CLEAR = 1;
    private static final int PHASES = 3;

    /** A caption lists the matches only if there are at most this many. */
    private static final int MAX_NAMED_MATCHES = 3;

    private static final int MAX_TILES_IN_NAMED_MATCHES = 100;

    private final Elimination firstElimination;
    private final @Nullable Cascade cascade;
    private @Nullable Round cachedRound;

    /** One round, numbered from 0. {@code fall} is null if the round is only needed up to its elimination. */
    private record Round(
            int number, Elimination elimination, @Nullable FallDistances fall) {}

    public Match3Trace(Elimination firstElimination, @Nullable Cascade cascade) {
        this.firstElimination = firstElimination;
        this.cascade = cascade;
    }

    @Override
    public int length() {
        if (firstElimination.clearedCount() == 0) {
            return 1;
        }
        return cascade == null || cascade.rounds() == 0 ? 2 : PHASES * cascade.rounds();
    }

    @Override
    public int editingStep() {
        return 1;
    }

    private synchronized Round round(int step) {
        int number = Math.max(0, step - 1) / PHASES;
        if (cascade == null || cascade.rounds() == 0 || step < PHASES) {
            return new Round(0, firstElimination, null);
        }
        if (cachedRound == null || cachedRound.number() != number) {
            FallDistances previous =
                    cachedRound != null && cachedRound.number() == number - 1 ? cachedRound.fall() : null;
            Elimination elimination =
                    new Elimination(previous != null ? previous.boardAfterFall() : cascade.boardAfter(number));
            cachedRound = new Round(
                    number,
                    elimination,
                    FallDistances.of(elimination.after(), cascade.play(elimination.before(), number, number + 1)));
        }
        return cachedRound;
    }

    /** The board at a step. */
    public Match3Board board(int step) {
        Round round = round(step);
        int phase = (step - 1) % PHASES;
        if (phase <= MARK) {
            return round.elimination().before();
        }
        FallDistances fall = round.fall();
        return phase == CLEAR || fall == null ? round.elimination().after() : fall.boardAfterFall();
    }

    /** The board at the last step. */
    public Match3Board finalBoard() {
        return board(length());
    }

    /** What a cell holds at a step. */
    public int at(int step, Cell cell) {
        Round round = round(step);
        int phase = (step - 1) % PHASES;
        if (phase > CLEAR && round.fall() != null) {
            return round.fall().boardAfterFall().grid().get(cell);
        }
        return phase == CLEAR && round.elimination().clears(cell.row(), cell.column())
                ? Match3Board.EMPTY
                : round.elimination().before().grid().get(cell);
    }

    @Override
    public Message caption(int step) {
        Round round = round(step);
        int cleared = round.elimination().clearedCount();
        if (step == 0 || cleared == 0) {
            return Message.of(step == 0 ? "match3.step.start" : "match3.step.stable");
        }
        return switch ((step - 1) % PHASES) {
            case MARK -> {
                List<Match> matches = cleared > MAX_TILES_IN_NAMED_MATCHES
                        ? List.of()
                        : Match.findAll(round.elimination(), MAX_NAMED_MATCHES + 1);
                Message marked = matches.isEmpty() || matches.size() > MAX_NAMED_MATCHES
                        ? Message.of("match3.step.marked", cleared)
                        : Message.of(
                                "match3.step.matches",
                                matches.stream().map(Match::title).toList());
                yield round.number() == 0 ? marked : Message.of("match3.step.chain", round.number() + 1, marked);
            }
            case CLEAR -> Message.of("match3.step.cleared", cleared);
            default -> {
                Message fall = fallCaption(round);
                yield step == length() && cascade != null && cascade.isStable()
                        ? Message.of("core.then", fall, Message.of("match3.step.rest"))
                        : fall;
            }
        };
    }

    private Message fallCaption(Round round) {
        if (cascade != null && cascade.refills()) {
            return Message.of("match3.step.refill");
        }
        boolean nothingFalls = round.fall() != null && round.fall().maxDistance() == 0;
        return Message.of(nothingFalls ? "match3.step.noFall" : "match3.step.fall");
    }

    @Override
    public Picture picture(int step, double phase) {
        Round round = round(step);
        Elimination elimination = round.elimination();
        double eased = Easing.out(phase);
        if (step == 0 || elimination.clearedCount() == 0) {
            return new Match3Picture(elimination, 0, 0);
        }
        return switch ((step - 1) % PHASES) {
            case MARK -> new Match3Picture(elimination, eased, 0);
            case CLEAR -> new Match3Picture(elimination, 1 - eased, eased);
            default -> new FallPicture(Objects.requireNonNull(round.fall()), phase);
        };
    }
}
