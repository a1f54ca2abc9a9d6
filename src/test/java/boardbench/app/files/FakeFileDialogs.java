package boardbench.app.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.stage.Window;

/** Answers file dialogs from a queue, and records what they proposed. An empty queue cancels the dialog. */
public final class FakeFileDialogs implements FileDialogs {
    public final Queue<Path> answers = new ConcurrentLinkedQueue<>();
    public final List<Path> openedExternally = new CopyOnWriteArrayList<>();

    /** The file type to select in the save dialog; null for the proposed one. */
    public volatile String selectedFilter;

    public volatile String proposedName;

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

    @Override
    public List<Path> chooseSeveralToOpen(Window owner, Path folder) {
        return chooseToOpen(owner, folder).stream().toList();
    }
}
