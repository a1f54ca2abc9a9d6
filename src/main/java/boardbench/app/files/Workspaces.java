package boardbench.app.files;

import boardbench.document.SourceFile;
import boardbench.puzzle.Puzzle;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The open windows, and what they share. */
public interface Workspaces {
    List<Workspace> all();

    Workspace openNew();

    RecentFiles recentFiles();

    /** Stores which files are open, so that they are reopened even after a crash. */
    void rememberOpenFiles();

    default Optional<Workspace> holding(Path file, Puzzle<?> puzzle) {
        return holding(List.of(file), puzzle);
    }

    /** The window in which a file, a folder or several of them are open as a puzzle, if there is one. */
    default Optional<Workspace> holding(List<Path> chosen, Puzzle<?> puzzle) {
        return all().stream()
                .filter(window -> {
                    SourceFile source =
                            window.tabOf(puzzle).session().openDocument().sourceFile();
                    return source != null && source.chosen().equals(chosen);
                })
                .findFirst();
    }
}
