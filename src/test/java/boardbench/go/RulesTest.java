package boardbench.go;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.go.record.Move;
import boardbench.go.record.Points;
import boardbench.go.record.Sequence;
import boardbench.go.record.Stone;
import boardbench.go.rules.Fault;
import boardbench.go.rules.Position;
import boardbench.go.rules.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RulesTest {
    private static Replay replay(String sgf) throws BadInputException {
        return new Replay(Records.game(sgf).mainLine());
    }

    @Test
    void findsKoSuicideOccupiedPointsAndRepeatedColours() throws BadInputException {
        String ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]";
        assertThat(replay(ko + ";W[bb])").slips()).containsExactly(new Replay.Slip(2, Fault.KO));
        assertThat(replay(ko + ";W[ee];B[ed];W[bb])").slips()).isEmpty();
        assertThat(replay("(;SZ[5]AB[ba][ab];W[aa];B[ba];B[ee])").slips())
                .extracting(Replay.Slip::fault)
                .containsExactly(Fault.SUICIDE, Fault.OCCUPIED, Fault.SAME_COLOUR);
    }

    @Test
    void takingBackTwoStonesOrASnapbackIsNoKo() throws BadInputException {
        assertThat(replay("(;SZ[5]AW[aa][ba][da][cb]AB[ab][bb];B[ca];W[ba])").slips())
                .isEmpty();
        assertThat(replay("(;SZ[5]AW[aa][ca][bb][ac][cb]AB[ab];B[ba];W[aa])").slips())
                .isEmpty();
    }

    @Property(seed = "4", tries = 120)
    void positionsAgreeWithRemovingEveryChainWithoutALiberty(@ForAll Random random) throws BadInputException {
        Replay replay = replay(Records.fight(random));
        Sequence line = replay.line();
        int side = line.game().size().rows();
        Map<Cell, Stone> stones = new HashMap<>();
        for (int step = 0; step <= line.length(); step++) {
            Points.all(line.node(step).values("AB"), line.game().size())
                    .forEach(point -> stones.put(point, Stone.BLACK));
            Points.all(line.node(step).values("AW"), line.game().size())
                    .forEach(point -> stones.put(point, Stone.WHITE));
            Move move = line.node(step).move();
            if (move != null && move.point() != null) {
                stones.put(move.point(), move.stone());
                move.point()
                        .neighbours()
                        .forEach(next -> capture(stones, next, move.stone().other(), side));
                capture(stones, move.point(), move.stone(), side);
            }
            Position position = replay.after(step);
            assertThat(IntStream.range(0, side * side))
                    .allMatch(i -> position.at(i / side, i % side) == stones.get(new Cell(i / side, i % side)));
        }
    }

    private static void capture(Map<Cell, Stone> stones, Cell start, Stone colour, int side) {
        if (stones.get(start) == colour) {
            List<Cell> chain = start.connected(side, side, cell -> stones.get(cell) == colour);
            if (chain.stream()
                    .flatMap(cell -> cell.neighbours().stream())
                    .noneMatch(cell -> cell.isWithin(side, side) && !stones.containsKey(cell))) {
                chain.forEach(stones::remove);
            }
        }
    }
}
