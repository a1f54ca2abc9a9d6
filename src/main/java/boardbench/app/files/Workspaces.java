package boardbench.app.files;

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

    /** The window in which a file is open as a puzzle, if there is one. */
    default Optional<Workspace> holding(Path file, Puzzle<?> puzzle) {
        return all().stream()
                .filter(window -> window.tabOf(puzzle).session().openDocument().isFrom(file))
                .findFirst();
    }
}
