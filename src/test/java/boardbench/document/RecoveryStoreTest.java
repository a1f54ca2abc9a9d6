package boardbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.CellRange;
import boardbench.go.GoPuzzle;
import boardbench.go.model.Game;
import boardbench.text.InputFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryStoreTest {
    private final GoPuzzle go = new GoPuzzle();
    private final Document<Game> game = Example.of(go).get(0).document();

    private final UUID id = UUID.randomUUID();

    @TempDir
    Path root;

    private void crashWith(Document<?> document, SourceFile sourceFile) throws IOException {
        try (RecoveryStore crashed = new RecoveryStore(root)) {
            crashed.save(id, document, sourceFile);
        }
    }

    @Test
    void workComesBackWithItsFile() throws Exception {
        SourceFile sourceFile = new SourceFile(
                root.resolve("my game.board"),
                true,
                new FileHash(12, 34),
                Charset.forName("Big5"),
                new CellRange(1, 1, 5, 5));
        crashWith(game, sourceFile);
        try (RecoveryStore next = new RecoveryStore(root)) {
            RecoveryStore.Orphan orphan = next.claimOrphans().get(0);
            assertThat(orphan.read(go)).isEqualTo(game);
            assertThat(orphan.sourceFile()).isEqualTo(sourceFile);
            next.discard(orphan);
        }
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void aRunningCopyIsLeftAlone() throws IOException {
        try (RecoveryStore first = new RecoveryStore(root)) {
            first.save(id, game, null);
            try (RecoveryStore second = new RecoveryStore(root)) {
                second.save(id, game, null);
                assertThat(second.claimOrphans()).isEmpty();
                second.remove(id, go);
            }
        }
        try (RecoveryStore third = new RecoveryStore(root);
                RecoveryStore fourth = new RecoveryStore(root)) {
            assertThat(third.claimOrphans()).hasSize(1);
            assertThat(fourth.claimOrphans()).isEmpty();
        }
    }

    @Test
    void aCopyMayBeLargerThanAnInput() throws Exception {
        crashWith(game, null);
        try (RecoveryStore next = new RecoveryStore(root)) {
            RecoveryStore.Orphan orphan = next.claimOrphans().get(0);
            Files.writeString(orphan.copy(), (" ".repeat(1023) + "\n").repeat(1 << 16), StandardOpenOption.APPEND);
            assertThat(Files.size(orphan.copy())).isGreaterThan(InputFiles.MAX_BYTES);
            assertThat(orphan.read(go)).isEqualTo(game);
        }
    }
}
