package boardbench.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.stage.Window;

/** Answers file dialogs from a queue, and records what they proposed. An empty queue cancels the dialog. */
final class FakeFileDialogs implements FileDialogs {
    final Queue<Path> answers = new ConcurrentLinkedQueue<>();
    final List<Path> openedExternally = new CopyOnWriteArrayList<>();

    /** The file type to select in the save dialog; null for the proposed one. */
    volatile String selectedFilter;

    volatile String proposedName;

    @Override
    public Optional<Path> chooseToOpen(Window owner, Path folder) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> chooseFolder(Window owner, Path folder) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<SaveChoice> chooseToSave(Window owner, Path folder, String name, List<String> suffixes) {
        proposedName = name + "." + suffixes.get(0);
        return Optional.ofNullable(answers.poll())
                .map(file -> new SaveChoice(file, selectedFilter == null ? suffixes.get(0) : selectedFilter));
    }

    @Override
    public void openExternally(Path file) {
        openedExternally.add(file);
    }
}
