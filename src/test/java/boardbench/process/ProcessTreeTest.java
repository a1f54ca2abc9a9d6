package boardbench.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ProcessTreeTest {
    /** A child process can be missed only during a brief moment, so each case is repeated many times. */
    private static final int REPETITIONS = 40;

    @TempDir
    Path folder;

    private ProcessTree start(String script) throws IOException {
        String name = UUID.randomUUID().toString();
        return new ProcessTree(
                new ProcessBuilder("sh", "-c", script).directory(folder.toFile()),
                folder.resolve(name + ".out"),
                folder.resolve(name + ".err"));
    }

    /** Finds the test's processes by their working folder, which {@link ProcessTree} itself never looks at. */
    private List<ProcessHandle> runningProcesses() throws IOException {
        Path here = folder.toRealPath();
        return ProcessHandle.allProcesses()
                .filter(process -> {
                    try {
                        return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                                .equals(here);
                    } catch (IOException ended) {
                        return false;
                    }
                })
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(env env env env env env env env sleep 60 >/dev/null 2>&1 &)",
                "( ( ( (sleep 60 &) &) &) >/dev/null 2>&1 &)",
                "(env -i sleep 60 &)",
                "(setsid sleep 60 >/dev/null 2>&1 &)"
            })
    void anOrphanIsFoundAndKilled(String script) throws IOException, InterruptedException {
        for (int i = 0; i < REPETITIONS; i++) {
            ProcessTree tree = start(script);
            try {
                assertThat(tree.root().waitFor()).isZero();
                assertThat(tree.isAlive()).isTrue();
            } finally {
                tree.kill();
            }
        }
        assertThat(runningProcesses()).isEmpty();
    }

    @Test
    void theProcessesOfAnotherRunAreLeftAlone() throws IOException, InterruptedException {
        ProcessTree finished = start("sleep 0 & wait");
        ProcessTree other = start("exec env -i sleep 60");
        try {
            assertThat(finished.root().waitFor()).isZero();
            assertThat(finished.isAlive()).isFalse();
            finished.kill();
            assertThat(runningProcesses()).containsExactly(other.root().toHandle());
        } finally {
            other.kill();
        }
    }
}
