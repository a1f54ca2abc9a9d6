package boardbench.app;

import boardbench.app.export.ExportDestination;
import boardbench.core.IoErrorMessages;
import boardbench.document.FileNames;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Asks where an export should go, writes it in the background, and reports the result. */
record ExportRunner(FileChoosers fileChoosers) implements ExportDestination {
    /** More would not fit the notification. */
    private static final int MAX_WARNINGS = 3;

    @Override
    public void run(PuzzleTab<?> tab, String nameEnding, String suffix, Export export) {
        fileChoosers
                .chooseToSave(tab, nameEnding, List.of(suffix))
                .filter(file -> !isSourceOf(tab, file) || fileChoosers.confirmReplace(file, "app.replace.source"))
                .ifPresent(file -> start(tab, file, export));
    }

    @Override
    public void runIntoNewFolder(PuzzleTab<?> tab, String suffix, Export export) {
        fileChoosers.chooseToSave(tab, "-steps", List.of(suffix)).ifPresent(file -> {
            String stem = FileNames.stem(file);
            Path folder = file.resolveSibling(stem);
            for (int copy = 2; Files.exists(folder); copy++) {
                folder = file.resolveSibling(stem + "-" + copy);
            }
            start(tab, folder, export);
        });
    }

    private void start(PuzzleTab<?> tab, Path target, Export export) {
        tab.session()
                .jobs()
                .startExport(
                        Message.of("app.job.write", FileNames.of(target)),
                        monitor -> export.writeTo(target, monitor),
                        warnings -> report(tab, target, warnings),
                        new WriteFailureReporter(target, tab.notifications()::showError));
    }

    /** The file that a document was read from may hold more than the document, such as headings or other records. */
    private static boolean isSourceOf(PuzzleTab<?> tab, Path file) {
        SourceFile source = tab.session().openDocument().saveState().sourceFile();
        return source != null && source.file().equals(file);
    }

    private void report(PuzzleTab<?> tab, Path file, List<Message> warnings) {
        String name = FileNames.of(file);
        NotificationCard.Link open = link("app.exported.open", tab, file);
        NotificationCard.Link showInFolder = link("app.exported.showInFolder", tab, file.resolveSibling(""));
        if (warnings.isEmpty()) {
            tab.notifications().showInfo(Message.of("app.exported", name), open, showInFolder);
        } else {
            Message all = warnings.stream()
                    .distinct()
                    .limit(MAX_WARNINGS)
                    .reduce((earlier, next) -> Message.of("core.then", earlier, next))
                    .orElseThrow();
            tab.notifications().showWarning(Message.of("app.exported.but", name, all), open, showInFolder);
        }
    }

    private NotificationCard.Link link(String titleKey, PuzzleTab<?> tab, Path target) {
        return new NotificationCard.Link(Messages.format(titleKey), () -> {
            try {
                fileChoosers.fileDialogs().openExternally(target);
            } catch (IOException e) {
                tab.notifications()
                        .showError(Message.of("app.exported.cannotOpen", target.toString(), IoErrorMessages.of(e)));
            }
        });
    }
}
