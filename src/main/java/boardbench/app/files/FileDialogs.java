package boardbench.app.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's file dialogs and file manager. Tests replace them, since a headless screen has neither. */
public interface FileDialogs {
    /** A file to write, and the suffix of the file type that was selected in the dialog. */
    record SaveChoice(Path file, String filterSuffix) {}

    Optional<Path> chooseToOpen(@Nullable Window owner, @Nullable Path folder);

    /** Returns no file if the user cancels. */
    List<Path> chooseSeveralToOpen(@Nullable Window owner, @Nullable Path folder);

    Optional<Path> chooseFolder(@Nullable Window owner, @Nullable Path folder);

    /** Asks for a file to write. If the file exists, the user has agreed to replace it. */
    Optional<SaveChoice> chooseToSave(
            @Nullable Window owner, @Nullable Path folder, String name, List<String> suffixes);

    /** Opens a file in its default application, or a folder in the file manager. */
    void openExternally(Path file) throws IOException;
}
