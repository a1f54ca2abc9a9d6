package boardbench.app;

import boardbench.app.files.FileDialogs;
import boardbench.document.DocumentFileType;
import boardbench.i18n.Messages;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The file dialogs and the file manager of the real operating system. */
final class NativeFileDialogs implements FileDialogs {
    @Override
    public Optional<Path> chooseToOpen(@Nullable Window owner, @Nullable Path folder) {
        return Optional.ofNullable(createOpenChooser(folder).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public List<Path> chooseSeveralToOpen(@Nullable Window owner, @Nullable Path folder) {
        List<File> files = createOpenChooser(folder).showOpenMultipleDialog(owner);
        return files == null ? List.of() : files.stream().map(File::toPath).toList();
    }

    @Override
    public Optional<Path> chooseFolder(@Nullable Window owner, @Nullable Path folder) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setInitialDirectory(folder != null && Files.isDirectory(folder) ? folder.toFile() : null);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<SaveChoice> chooseToSave(
            @Nullable Window owner, @Nullable Path folder, String name, List<String> suffixes) {
        FileChooser chooser = createChooser(folder, "app.pick.save");
        chooser.setInitialFileName(name + "." + suffixes.get(0));
        suffixes.forEach(suffix -> chooser.getExtensionFilters().add(filter(suffix)));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(file -> {
            int filter = chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter());
            return new SaveChoice(file.toPath(), suffixes.get(Math.max(0, filter)));
        });
    }

    /** AWT's Desktop class is not used, because it can deadlock with JavaFX on Linux and macOS. */
    @Override
    public void openExternally(Path file) throws IOException {
        String system = System.getProperty("os.name");
        String opener = "xdg-open";
        if (system.startsWith("Windows")) {
            opener = "explorer";
        } else if (system.startsWith("Mac")) {
            opener = "open";
        }
        new ProcessBuilder(opener, file.toAbsolutePath().toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static FileChooser.ExtensionFilter filter(String suffix) {
        return new FileChooser.ExtensionFilter(Messages.format("app.pick.kind", suffix), "*." + suffix);
    }

    private static FileChooser createChooser(@Nullable Path folder, String titleKey) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Messages.format(titleKey));
        if (folder != null && Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toFile());
        }
        return chooser;
    }

    private static FileChooser createOpenChooser(@Nullable Path folder) {
        FileChooser chooser = createChooser(folder, "app.pick.open");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(Messages.format("app.pick.all"), "*", "*.*"));
        chooser.getExtensionFilters().add(filter(DocumentFileType.BOARD.suffix()));
        return chooser;
    }
}
