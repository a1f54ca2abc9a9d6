package boardbench.grading.trace;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.draw.RecordingSurface;
import boardbench.i18n.Messages;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunRecorderTest {
    private static final TrominoBoard BOARD = new TrominoBoard(2, 2, new Cell(0, 0));
    private static final String SOURCE = """
            int f(int x) {
                return x;
            }
            int main() {
                g[0][1] = f(1);
                while (g[0][1])
                    g[1][0] = 1;
            }
            """;

    private static RecordedProgram start() {
        return new RecordedProgram("a.c", SOURCE).array("g", "0 0 / 0 0").call(5, "main");
    }

    private static ProgramTrace finished() {
        return start().call(2, "f", "x=1")
                .leave()
                .array("g", "0 1 / 0 0")
                .line(6)
                .line(7)
                .array("g", "0 1 / 1 0")
                .print("done")
                .line(8)
                .exit()
                .on(new TrominoPuzzle(), BOARD, false);
    }

    @Test
    void aWriteAfterAReturnBelongsToTheCaller() {
        ProgramTrace trace = finished();
        assertThat(IntStream.rangeClosed(1, trace.length()).map(trace::line)).containsExactly(5, 2, 5, 6, 7, 8);
        assertThat(Messages.format(trace.caption(3))).isEqualTo("Line 5: g[0][1] = 1");
        assertThat(trace.stepThatWrote(new Cell(0, 1), trace.length())).hasValue(3);
    }

    @Test
    void everyStepHasItsStackOutputAndBoard() {
        ProgramTrace trace = finished();
        assertThat(trace.codeState(2).stack()).containsExactly("main()", "f(x=1)");
        assertThat(List.of(trace.stepOver(1), trace.stepOut(2))).containsExactly(3, 3);
        assertThat(trace.nextRunOf(5, 3)).hasValue(1);
        assertThat(List.of(trace.output(4), trace.output(5))).containsExactly("", "done");
        assertThat(RecordingSurface.of(trace.picture(4, 1), 200).texts).containsExactly("1");
        assertThat(RecordingSurface.of(trace.picture(5, 1), 200).texts).containsExactly("1", "1");
    }

    @Test
    void steppingByWriteKeepsThePlace() {
        ProgramTrace byLine = finished();
        ProgramTrace byWrite = byLine.withStepping(ProgramTrace.Stepping.WRITE);
        assertThat(IntStream.rangeClosed(1, byWrite.length()).map(byWrite::line))
                .containsExactly(5, 7, 8);
        assertThat(byLine.correspondingStep(byWrite, 2)).isEqualTo(5);
    }

    @Test
    void anEndlessLoopIsCutAndNamed() {
        RecordedProgram program = start();
        for (int step = 0; program.hasRoom(); step++) {
            program.line(6 + step % 2);
        }
        ProgramTrace trace = program.on(new TrominoPuzzle(), BOARD, true);
        assertThat(trace.cutNotice().map(Messages::format).orElseThrow()).contains("100,000 steps");
        assertThat(trace.suspectNumbers()).containsExactly(6, 7);
    }

    @Test
    void anEndlessRecursionIsCutAndNamed() {
        RecordedProgram program = start();
        while (program.hasRoom()) {
            program.call(2, "f", "x=1");
        }
        assertThat(Messages.format(program.on(new TrominoPuzzle(), BOARD, true)
                        .explanation()
                        .get(0)))
                .startsWith("Line 2 calls f again");
    }

    @Test
    void aCrashIsOnTheLastLine() {
        ProgramTrace trace = start().line(6).line(7).crash("SIGSEGV").on(new TrominoPuzzle(), BOARD, true);
        assertThat(trace.suspectNumbers()).startsWith(7);
        assertThat(trace.faultStep()).isEqualTo(3);
    }
}
