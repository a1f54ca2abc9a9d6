package boardbench.app;

import boardbench.document.DocumentFileType;
import boardbench.i18n.Messages;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs. */
record SystemFilePicker(Window owner) implements FilePicker {
    @Override
    public Optional<Path> toOpen(@Nullable Path folder) {
        FileChooser chooser = chooser(folder, "app.pick.open");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(Messages.format("app.pick.all"), "*", "*.*"));
        chooser.getExtensionFilters().add(filter(DocumentFileType.BOARD.suffix()));
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> toWrite(@Nullable Path folder, String name, List<String> suffixes) {
        FileChooser chooser = chooser(folder, "app.pick.save");
        chooser.setInitialFileName(name + "." + suffixes.get(0));
        suffixes.forEach(suffix -> chooser.getExtensionFilters().add(filter(suffix)));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser.ExtensionFilter filter(String suffix) {
        return new FileChooser.ExtensionFilter(Messages.format("app.pick.kind", suffix), "*." + suffix);
    }

    private static FileChooser chooser(@Nullable Path folder, String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Messages.format(title));
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }
}
