package boardbench.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AtomicFileWriterTest {
    @TempDir
    Path folder;

    private static void write(Path file, String text) throws IOException {
        AtomicFileWriter.write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(FileNames::of).toList();
        }
    }

    static Stream<AtomicFileWriter.Content> failures() {
        return Stream.of(
                out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("Input/output error");
                },
                out -> {
                    out.write(1);
                    throw new CancellationException();
                });
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailureHalfwayLeavesTheOldFileAndNothingElse(AtomicFileWriter.Content failing) throws IOException {
        Path file = Files.writeString(folder.resolve("work.board"), "old");
        assertThatThrownBy(() -> AtomicFileWriter.write(file, failing))
                .isInstanceOfAny(IOException.class, CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(names(folder)).containsExactly("work.board");
    }

    @Test
    void aFullDiskLeavesTheOldFile() throws IOException {
        try (FileSystem small = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setBlockSize(1024)
                .setMaxSize(8192)
                .build())) {
            Path file = Files.writeString(small.getPath("/work/full.board"), "old");
            assertThatThrownBy(() -> write(file, "new".repeat(10_000))).isInstanceOf(IOException.class);
            assertThat(Files.readString(file)).isEqualTo("old");
            assertThat(names(file.getParent())).containsExactly("full.board");
        }
    }

    @Test
    void worksWithoutPosixPermissions() throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            Path file = Files.writeString(windows.getPath("C:\\work\\a.board"), "old");
            write(file, "new");
            assertThat(Files.readString(file)).isEqualTo("new");
        }
    }

    @Test
    void permissionsAndLinksSurvive() throws IOException {
        try (FileSystem unix = Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setAttributeViews("posix").build())) {
            Path real = Files.writeString(unix.getPath("/work/real.board"), "old");
            Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
            Path link = Files.createSymbolicLink(unix.getPath("/link.board"), unix.getPath("work/real.board"));
            write(link, "new");
            assertThat(Files.isSymbolicLink(link)).isTrue();
            assertThat(Files.readString(real)).isEqualTo("new");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                    .isEqualTo("rw-rw----");
        }
    }

    @Test
    void aFolderIsNeverReplaced() throws IOException {
        Path target = Files.createDirectory(folder.resolve("taken.board"));
        assertThatThrownBy(() -> write(target, "new")).hasMessageContaining("not an ordinary file");
        assertThat(target).isDirectory();
    }

    @Test
    void aTemporaryFileOfAKilledSaveIsRemovedByTheNextSave() throws IOException {
        Path killed = Files.writeString(folder.resolve(".boardbench-999999999-1f.tmp"), "half");
        Path older = Files.writeString(folder.resolve(".boardbench-1f2e.tmp"), "half");
        Path inUse = Files.writeString(
                folder.resolve(".boardbench-" + ProcessHandle.current().pid() + "-1f.tmp"), "half");
        Path users = Files.writeString(folder.resolve(".boardbench-notes.tmp"), "mine");
        AtomicFileWriter.write(folder.resolve("a.board"), out -> out.write(1));
        assertThat(killed).doesNotExist();
        assertThat(older).doesNotExist();
        assertThat(inUse).exists();
        assertThat(users).exists();
    }
}
