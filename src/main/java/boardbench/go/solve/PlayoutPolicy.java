package boardbench.go.solve;

import static boardbench.go.solve.PlayoutBoard.EDGE;
import static boardbench.go.solve.PlayoutBoard.EMPTY;
import static boardbench.go.solve.PlayoutBoard.NONE;
import static boardbench.go.solve.PlayoutBoard.opponent;

import java.util.SplittableRandom;

/**
 * Chooses the moves of a playout. They are random, but for the few habits that keep a settled position settled: a player
 * answers an atari, replies near the opponent's move, takes the vital point of an eye space, never fills an eye, and
 * gives up stones only to kill. A seki therefore stays on the board.
 */
final class PlayoutPolicy {

    private static final int NEARBY_REPLY_PERCENT = 80;

    // These weights decide which reply near the last move is drawn.
    private static final int MAKES_EYE = 30;
    private static final int CUTS_OR_CONNECTS = 20;
    private static final int SPOILS_EYE = 10;
    private static final int PUSHES_THROUGH = 5;
    private static final int BLOCKS = 2;

    private final PlayoutBoard board;
    private final SplittableRandom random;

    private final SmallShape shape;

    PlayoutPolicy(PlayoutBoard board, SplittableRandom random) {
        this.board = board;
        this.random = random;
        shape = new SmallShape(board);
    }

    /** Returns a player's reply to the opponent's last move, or {@code NONE} to pass. */
    int choose(int colour, int last) {
        int move = last == NONE ? NONE : answerAtari(colour, last);
        if (move == NONE && last != NONE) {
            move = replyNearby(colour, last);
        }
        move = move == NONE ? anyMove(colour) : move;
        return move == NONE ? anySacrifice(colour) : move;
    }

    /** Saves a chain that the last move has put in atari, or else captures that move. */
    private int answerAtari(int colour, int last) {
        for (int side : board.sides) {
            int stone = last + side;
            if (board.colour(stone) == colour && board.libertyCount(stone) == 1) {
                int move = captureNeighbour(stone);
                move = move == NONE ? board.liberty(stone, NONE) : move;
                if (isSound(move, colour)) {
                    return move;
                }
            }
        }
        int capture = board.libertyCount(last) == 1 ? board.liberty(last, NONE) : NONE;
        return board.isLegal(capture, colour) ? capture : NONE;
    }

    /** Returns a move that captures a chain next to a stone's chain, or {@code NONE}. */
    private int captureNeighbour(int start) {
        int colour = board.colour(start);
        int stone = start;
        do {
            for (int side : board.sides) {
                int next = stone + side;
                if (board.colour(next) == opponent(colour)
                        && board.libertyCount(next) == 1
                        && board.isLegal(board.liberty(next, NONE), colour)) {
                    return board.liberty(next, NONE);
                }
            }
            stone = board.nextStone(stone);
        } while (stone != start);
        return NONE;
    }

    /** Takes the vital point of an eye space that the last move has formed, or else blocks, cuts or connects beside it. */
    private int replyNearby(int colour, int last) {
        for (int side : board.sides) {
            int vital =
                    board.colour(last + side) == EMPTY && shape.collect(last + side, EMPTY) ? shape.vitalPoint() : NONE;
            if (isSound(vital, colour)) {
                return vital;
            }
        }
        if (random.nextInt(100) >= NEARBY_REPLY_PERCENT) {
            return NONE;
        }
        int chosen = NONE;
        int total = 0;
        for (int i = 0; i < 8; i++) {
            int point = last + (i < 4 ? board.sides[i] : board.corners[i - 4]);
            int weight = board.colour(point) == EMPTY ? urgency(point, colour) : 0;
            if (weight > 0 && isSound(point, colour)) {
                total += weight;
                chosen = random.nextInt(total) < weight ? point : chosen;
            }
        }
        return chosen;
    }

    /** Rates a point by the eyes that it decides and the chains that it separates or joins. */
    private int urgency(int point, int colour) {
        int urgency = MAKES_EYE * eyesMade(point, colour) + SPOILS_EYE * eyesMade(point, opponent(colour));
        for (int i = 0; i < 4; i++) {
            int first = point + board.sides[i];
            int second = point + board.sides[(i + 1) % 4];
            int across = point + board.sides[(i + 2) % 4];
            int corner = board.colour(point + board.corners[i]);
            int stone = board.colour(first);
            if (stone == EMPTY || stone == EDGE) {
                continue;
            }
            if (board.colour(second) == stone
                    && corner == opponent(stone)
                    && board.chain(first) != board.chain(second)) {
                urgency += CUTS_OR_CONNECTS;
            }
            if (board.colour(across) == stone
                    && board.chain(first) != board.chain(across)
                    && board.count(point, board.sides, opponent(stone)) > 0) {
                urgency += PUSHES_THROUGH;
            }
            if (stone != colour
                    && (corner == colour || board.colour(point + board.corners[(i + 3) % 4]) == colour)
                    && board.count(point, board.sides, EMPTY) > 0) {
                urgency += BLOCKS;
            }
        }
        return urgency;
    }

    /** Returns a random sound move. One that leaves its own chain short of liberties comes last, as it could spoil a seki. */
    private int anyMove(int colour) {
        int count = board.emptyCount();
        int start = count == 0 ? 0 : random.nextInt(count);
        int lastResort = NONE;
        for (int i = 0; i < count; i++) {
            int point = board.emptyPoint((start + i) % count);
            if (isSound(point, colour)) {
                if (!fillsThirdLiberty(point, colour)) {
                    return bestInEyeSpace(point, colour);
                }
                lastResort = lastResort == NONE ? point : lastResort;
            }
        }
        return lastResort == NONE ? NONE : bestInEyeSpace(lastResort, colour);
    }

    private int anySacrifice(int colour) {
        int count = board.emptyCount();
        int start = count == 0 ? 0 : random.nextInt(count);
        for (int i = 0; i < count; i++) {
            int point = board.emptyPoint((start + i) % count);
            if (isUsefulSacrifice(point, colour)) {
                return point;
            }
        }
        return NONE;
    }

    /** Whether a move only takes a liberty from a chain of its own that has three. */
    private boolean fillsThirdLiberty(int point, int colour) {
        int chain = NONE;
        for (int side : board.sides) {
            int next = point + side;
            if (board.colour(next) == colour) {
                if (board.libertyCount(next) != 3 || (chain != NONE && chain != board.chain(next))) {
                    return false;
                }
                chain = board.chain(next);
            }
        }
        return chain != NONE && board.count(point, board.sides, EMPTY) == 0;
    }

    /** Counts the eyes that a move completes. */
    private int eyesMade(int point, int colour) {
        int eyes = 0;
        for (int side : board.sides) {
            int next = point + side;
            eyes += board.colour(next) == EMPTY && board.count(next, board.sides, EMPTY) == 1 && isEye(next, colour)
                    ? 1
                    : 0;
        }
        return eyes;
    }

    private boolean isSound(int point, int colour) {
        return board.isLegal(point, colour)
                && !(board.count(point, board.sides, EMPTY) == 0 && isEye(point, colour))
                && !isSelfAtari(point, colour);
    }

    /** Whether only a player's stones touch a point, and the opponent holds too few of its diagonals to make it false. */
    private boolean isEye(int point, int colour) {
        return board.count(point, board.sides, opponent(colour)) == 0
                && board.count(point, board.corners, opponent(colour))
                        < (board.count(point, board.sides, EDGE) > 0 ? 1 : 2);
    }

    /** Whether a move captures nothing and leaves its chain with one liberty. */
    private boolean isSelfAtari(int point, int colour) {
        int found = NONE;
        for (int side : board.sides) {
            int next = point + side;
            int liberty = board.colour(next) == EMPTY ? next : NONE;
            if (board.colour(next) == colour) {
                if (board.libertyCount(next) > 2) {
                    return false;
                }
                liberty = board.liberty(next, point);
            } else if (board.colour(next) == opponent(colour) && board.libertyCount(next) == 1) {
                return false;
            }
            if (liberty != NONE && found != NONE && liberty != found) {
                return false;
            }
            found = liberty == NONE ? found : liberty;
        }
        return true;
    }

    /**
     * Whether a self-atari can kill: it throws in one stone, or it fills the last eye space of the stones around it with
     * a shape that gives only one eye when it is captured.
     */
    private boolean isUsefulSacrifice(int point, int colour) {
        if (!board.isLegal(point, colour)
                || board.count(point, board.sides, opponent(colour)) == 0
                || !shape.collect(point, colour)) {
            return false;
        }
        boolean atari = false;
        for (int i = 0; i < shape.size(); i++) {
            for (int side : board.sides) {
                int next = shape.point(i) + side;
                boolean isOpponent = board.colour(next) == opponent(colour);
                boolean isOwnEye = board.colour(next) == EMPTY && board.count(next, board.sides, opponent(colour)) == 0;
                if (shape.size() > 1 && (isOwnEye || (isOpponent && board.libertyCount(next) > 2))) {
                    return false;
                }
                atari |= isOpponent && board.libertyCount(next) == 2;
            }
        }
        return atari && shape.isKillable();
    }

    /** If a move lies in a small empty region, returns the point of that region that matters most for eyes. */
    private int bestInEyeSpace(int move, int colour) {
        if (!shape.collect(move, EMPTY)) {
            return move;
        }
        int best = move;
        int most = 0;
        for (int i = 0; i < shape.size(); i++) {
            int point = shape.point(i);
            int value = board.count(point, board.sides, EMPTY)
                    + eyesMade(point, colour)
                    + eyesMade(point, opponent(colour));
            if (value > most && isSound(point, colour)) {
                most = value;
                best = point;
            }
        }
        return best;
    }
}
