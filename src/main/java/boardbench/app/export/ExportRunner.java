package boardbench.app.export;

import boardbench.app.files.FileChoosers;
import boardbench.app.files.WriteFailureReporter;
import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.document.FileNames;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Asks where an export should go, writes it in the background, and reports the result. */
public record ExportRunner(FileChoosers fileChoosers) {
    /** More would not fit the notification. */
    private static final int MAX_WARNINGS = 3;

    /** Writes an export, and returns its warnings. */
    public interface Export {
        List<Message> writeTo(Path target, TaskMonitor monitor) throws IOException, BadInputException;
    }

    /** Asks for a file. It proposes the document's name, followed by {@code nameEnding} and the suffix. */
    public void run(PuzzleTab<?> tab, String nameEnding, String suffix, Export export) {
        run(tab, nameEnding, List.of(suffix), export);
    }

    /** Asks for a file of one of several types, of which it proposes the first. */
    public void run(PuzzleTab<?> tab, String nameEnding, List<String> suffixes, Export export) {
        fileChoosers
                .chooseToSave(tab, nameEnding, suffixes)
                // The document's own file may hold more than the document, such as headings or other records.
                .filter(file -> !tab.session().openDocument().isFrom(file)
                        || fileChoosers.confirmReplace(file, "app.replace.source"))
                .ifPresent(file -> start(tab, file, export));
    }

    /** Asks for a name, and gives the export a folder of that name that does not exist yet, so nothing is replaced. */
    public void runIntoNewFolder(PuzzleTab<?> tab, String nameEnding, String suffix, Export export) {
        fileChoosers.chooseToSave(tab, nameEnding, List.of(suffix)).ifPresent(file -> {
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
