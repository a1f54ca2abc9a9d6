package boardbench.app;

import boardbench.core.InputProblem;
import boardbench.core.IoErrorMessages;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.ui.session.JobRunner;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Chooses files to write, and says when writing one failed. */
record SaveFileChooser(FilePicker picker, Dialogs dialogs, RecentFiles recent) {
    /** Asks for a file with a suffix, suggesting the name of the tab's work followed by {@code ending}. */
    Optional<Path> pick(PuzzleTab<?> tab, String ending, String suffix) {
        return pick(tab, ending, List.of(suffix));
    }

    /** The same with a choice of suffixes, the suggested one first. */
    Optional<Path> pick(PuzzleTab<?> tab, String ending, List<String> suffixes) {
        SourceFile sourceFile = tab.session().openDocument().saveState().sourceFile();
        Path folder = sourceFile == null ? recent.folder() : sourceFile.file().getParent();
        String name = sourceFile == null ? tab.session().puzzle().id() : FileNames.stem(sourceFile.file());
        return picker.toWrite(folder, name + ending, suffixes)
                .flatMap(picked -> withSuffix(
                        picked.toAbsolutePath(),
                        suffixes.stream()
                                .filter(suffix -> FileNames.hasSuffix(picked, suffix))
                                .findFirst()
                                .orElse(suffixes.get(0))));
    }

    /** The dialog asked about replacing the name that was typed, not the one with the suffix added. */
    private Optional<Path> withSuffix(Path picked, String suffix) {
        Path file = FileNames.withSuffix(picked, suffix);
        if (file.equals(picked) || !Files.exists(file)) {
            return Optional.of(file);
        }
        Message question = Message.of("app.replace", FileNames.of(file));
        String answer = dialogs.ask(question, Message.of("app.replace.detail"), "app.replace.yes", "ui.cancel");
        return answer.equals("app.replace.yes") ? Optional.of(file) : Optional.empty();
    }

    static JobRunner.FailureHandler failure(PuzzleTab<?> tab, Path file) {
        return new JobRunner.FailureHandler() {
            @Override
            public void onBadInput(InputProblem problem) {
                tab.notifications().showError(Message.of("app.write.refused", FileNames.of(file), problem.message()));
            }

            @Override
            public void onIoError(IOException cause) {
                tab.notifications()
                        .showError(Message.of("app.write.failed", FileNames.of(file), IoErrorMessages.of(cause)));
            }
        };
    }
}
