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
    /** A child is hard to see only for a moment, so each case is tried many times. */
    private static final int TRIES = 40;

    @TempDir
    Path folder;

    private ProcessTree start(String script) throws IOException {
        String name = UUID.randomUUID().toString();
        return new ProcessTree(
                new ProcessBuilder("sh", "-c", script).directory(folder.toFile()),
                folder.resolve(name + ".out"),
                folder.resolve(name + ".err"));
    }

    /** Tells our processes from all others by the folder that they run in, which {@link ProcessTree} never looks at. */
    private List<ProcessHandle> running() throws IOException {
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
    void anOrphanIsFoundAndEnded(String script) throws IOException, InterruptedException {
        for (int i = 0; i < TRIES; i++) {
            ProcessTree family = start(script);
            try {
                assertThat(family.parent().waitFor()).isZero();
                assertThat(family.isAlive()).isTrue();
            } finally {
                family.end();
            }
        }
        assertThat(running()).isEmpty();
    }

    @Test
    void theProcessesOfAnotherRunAreLeftAlone() throws IOException, InterruptedException {
        ProcessTree tidy = start("sleep 0 & wait");
        ProcessTree other = start("exec env -i sleep 60");
        try {
            assertThat(tidy.parent().waitFor()).isZero();
            assertThat(tidy.isAlive()).isFalse();
            tidy.end();
            assertThat(running()).containsExactly(other.parent().toHandle());
        } finally {
            other.end();
        }
    }
}
