package boardbench.match3.solve;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The state of a game after a move. A level without goals is played freely: it has no move limit and cannot be won.
 *
 * @param cascadeStart the board just after the swap; a {@link Cascade} with {@code refillSeed} repeats the move
 * @param board the board for the next move
 * @param remaining for each goal, the tiles that are still needed
 * @param shuffled whether the move left a dead board, so that {@code board} is a shuffle of the cascade's result
 */
public record GamePosition(
        long seed,
        int moves,
        Match3Board cascadeStart,
        int refillSeed,
        Match3Board board,
        List<Integer> remaining,
        boolean shuffled,
        Status status) {
    private static final int MAX_CELLS = 10_000;

    /** Whether the game goes on, or how it ended. */
    public enum Status {
        PLAYING,
        WON,
        OUT_OF_MOVES,
        /** The board is dead, and no shuffle of its tiles has a swap. */
        STUCK
    }

    /** Fills the level's empty cells and clears its matches. Throws if the level cannot be played. */
    public static GamePosition start(Match3Board level, long seed, TaskMonitor monitor) throws BadInputException {
        requirePlayable(level);
        LevelSimulator game = LevelSimulator.of(level, seed);
        Match3Board filled = game.toBoard();
        game.clearInitialMatches();
        return after(game, seed, filled, monitor);
    }

    static void requirePlayable(Match3Board level) throws BadInputException {
        if (level.rows() * level.columns() > MAX_CELLS) {
            throw new BadInputException(Message.of("match3.level.tooLarge", MAX_CELLS));
        }
        if (level.refillColours().length < 2) {
            throw new BadInputException(Message.of("match3.level.oneColour"));
        }
        for (Goal goal : level.rules().goals()) {
            if (Arrays.binarySearch(level.refillColours(), goal.colour()) < 0
                    && Arrays.binarySearch(level.colours(), goal.colour()) < 0) {
                throw new BadInputException(Message.of("match3.level.missingColour", goal.colour()));
            }
        }
    }

    static BadInputException endlessCascade() {
        return new BadInputException(Message.of("match3.level.endless", Cascade.MAX_REFILL_ROUNDS));
    }

    /** Makes a swap, which must be valid. Throws if its cascade does not end. */
    public GamePosition play(Cell from, Cell to, TaskMonitor monitor) throws BadInputException {
        LevelSimulator game = new LevelSimulator(board, seed, moves, remaining);
        game.play(from, to);
        return after(game, seed, board.withSwapped(from, to), monitor);
    }

    private static GamePosition after(LevelSimulator game, long seed, Match3Board cascadeStart, TaskMonitor monitor)
            throws BadInputException {
        if (game.isEndless()) {
            throw endlessCascade();
        }
        LevelRules rules = cascadeStart.rules();
        Status status = Status.PLAYING;
        boolean shuffled = false;
        if (game.isWon()) {
            status = Status.WON;
        } else if (!rules.goals().isEmpty() && game.moves() >= rules.moveLimit()) {
            status = Status.OUT_OF_MOVES;
        } else if (game.isDead()) {
            game.shuffle(monitor);
            shuffled = !game.isDead();
            status = shuffled ? Status.PLAYING : Status.STUCK;
        }
        return new GamePosition(
                seed,
                game.moves(),
                cascadeStart,
                game.refillSeed(),
                game.toBoard(),
                game.remaining(),
                shuffled,
                status);
    }

    /** The two cells that a player swaps next. The game must not be over. */
    public List<Cell> nextSwap(Strategy strategy) {
        LevelSimulator game = new LevelSimulator(board, seed, moves, remaining);
        game.listSwaps();
        int swap = strategy.choose(game);
        return List.of(game.firstCell(swap), game.secondCell(swap));
    }

    /** Why two cells cannot be swapped, or nothing if they can. */
    public Optional<Message> whyInvalid(Cell from, Cell to) {
        if (status != Status.PLAYING) {
            return Optional.of(Message.of("match3.swap.over"));
        }
        if (!from.neighbours().contains(to)) {
            return Optional.of(Message.of("match3.swap.apart"));
        }
        if (Math.min(board.grid().get(from), board.grid().get(to)) == Match3Board.GAP) {
            return Optional.of(Message.of("match3.swap.gap"));
        }
        if (board.grid().get(from) == board.grid().get(to)) {
            return Optional.of(Message.of("match3.swap.sameColour"));
        }
        return Swap.isValid(board, from, to) ? Optional.empty() : Optional.of(Message.of("match3.swap.noMatch"));
    }
}
