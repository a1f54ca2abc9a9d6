package boardbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.board.text.Text;
import boardbench.go.Go;
import boardbench.go.record.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
    private final Go go = new Go();
    private final Document<Game> game = Example.of(go).get(0).document();

    @TempDir
    Path root;

    private void crashWith(Document<?> document, Origin origin) throws IOException {
        try (Recovery crashed = new Recovery(root)) {
            crashed.keep(document, origin);
        }
    }

    @Test
    void workComesBackWithItsFile() throws Exception {
        Origin origin = new Origin(root.resolve("my game.board"), true, new Fingerprint(12, 34));
        crashWith(game, origin);
        try (Recovery next = new Recovery(root)) {
            Recovery.Orphan orphan = next.claimOrphans().get(0);
            assertThat(orphan.read(go)).isEqualTo(game);
            assertThat(orphan.origin()).isEqualTo(origin);
            next.discard(orphan);
        }
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aRunningCopyIsLeftAlone() throws IOException {
        try (Recovery first = new Recovery(root)) {
            first.keep(game, null);
            try (Recovery second = new Recovery(root)) {
                second.keep(game, null);
                assertThat(second.claimOrphans()).isEmpty();
                second.forget(go);
            }
        }
        try (Recovery third = new Recovery(root);
                Recovery fourth = new Recovery(root)) {
            assertThat(third.claimOrphans()).hasSize(1);
            assertThat(fourth.claimOrphans()).isEmpty();
        }
    }

    @Test
    void aCopyMayBeLargerThanAnInput() throws Exception {
        crashWith(game, null);
        try (Recovery next = new Recovery(root)) {
            Recovery.Orphan orphan = next.claimOrphans().get(0);
            Files.writeString(orphan.copy(), (" ".repeat(1023) + "\n").repeat(1 << 16), StandardOpenOption.APPEND);
            assertThat(Files.size(orphan.copy())).isGreaterThan(Text.MOST_BYTES);
            assertThat(orphan.read(go)).isEqualTo(game);
        }
    }
}
