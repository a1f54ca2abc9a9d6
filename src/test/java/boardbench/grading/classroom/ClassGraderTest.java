package boardbench.grading.classroom;

import static boardbench.grading.classroom.ClassFiles.PROGRAM;
import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassGraderTest {
    @TempDir
    Path folder;

    /** Grades the students a, b and c, of whom b is tested by {@code special}. It cancels after the row of {@code last}. */
    private List<String> verdicts(ClassGrader.Tester<Object> special, String last)
            throws IOException, BadInputException {
        ClassFiles.folder(folder, Map.of("a.py", PROGRAM, "b.py", PROGRAM, "c.py", PROGRAM));
        List<String> verdicts = new ArrayList<>();
        TaskMonitor run = TaskMonitor.unlimited();
        try (Roster roster = Roster.read(List.of(folder), null)) {
            new ClassGrader<>(
                            roster,
                            (program, monitor) -> program.entry().endsWith("b.py")
                                    ? special.test(program, monitor)
                                    : ClassFiles.listFiles(program, monitor))
                    .run(run, row -> {
                        verdicts.add(row.verdict());
                        if (row.name().student().equals(last)) {
                            run.cancel();
                        }
                    });
        }
        return verdicts;
    }

    @Test
    void aFaultInOneTestDoesNotStopTheOthersOrCountAsAMark() throws IOException, BadInputException {
        ClassGrader.Tester<Object> failing = (program, monitor) -> {
            throw new OutOfMemoryError();
        };
        assertThat(verdicts(failing, "c")).containsExactly("right", "untested", "right");
    }

    @Test
    void aCancelledRunStillHasARowForEveryone() throws IOException, BadInputException {
        ClassGrader.Tester<Object> endless = (program, monitor) -> {
            while (!monitor.isCancelled()) {
                LockSupport.parkNanos(1_000_000);
            }
            return ClassFiles.listFiles(program, monitor);
        };
        assertThat(verdicts(endless, "a")).hasSize(3).startsWith("right", "untested");
    }
}
