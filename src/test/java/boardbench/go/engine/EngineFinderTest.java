package boardbench.go.engine;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.process.Executables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineFinderTest {
    @TempDir
    Path home;

    private Path file(String name, int bytes) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, new byte[bytes]).toFile().setExecutable(true);
        return file.toRealPath();
    }

    @Test
    void anEngineIsFoundInACondaEnvironmentButNotAmongGames() throws IOException {
        file("games/" + Executables.fileName("goplayer"), 1);
        assertThat(EngineFinder.find("goplayer", List.of(home.toFile()))).isEmpty();
        Path program = file("miniforge3/envs/go/bin/" + Executables.fileName("goplayer"), 1);
        assertThat(EngineFinder.find("goplayer", List.of(home.toRealPath().toFile())))
                .contains(program);
    }

    @Test
    void theNetworksOfAPackageAreFoundSmallestFirst() throws IOException {
        Path large = file("share/katago/kata1-b28c512.bin.gz", 20);
        Path small = file("bin/g170-b6c96.bin.gz", 10);
        Path human = file("share/katago/b18c384nbt-humanv0.bin.gz", 30);
        Path empty = file("share/katago/model.bin.gz", 0);
        assertThat(EngineFinder.networks(file("bin/katago", 1)))
                .containsSubsequence(small, large)
                .doesNotContain(human, empty);
    }
}
