package boardbench.app.code;

import boardbench.app.files.FileChoosers;
import boardbench.grading.classroom.ResultTable;
import boardbench.i18n.Message;
import boardbench.ui.control.Dialogs;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks the Code mode's questions in dialogs of a window. */
public record DialogProgramPrompts(FileChoosers files, Dialogs dialogs) implements ProgramPrompts {
    @Override
    public Optional<Path> chooseFile(@Nullable Path start) {
        return files.fileDialogs().chooseToOpen(dialogs.owner(), start);
    }

    @Override
    public Optional<Path> chooseFolder(@Nullable Path start) {
        return files.fileDialogs().chooseFolder(dialogs.owner(), start);
    }

    @Override
    public Optional<Path> chooseTableFile(@Nullable Path start) {
        return files.chooseToSave(dialogs.owner(), start, "results", ResultTable.SUFFIXES);
    }

    @Override
    public boolean confirm(Message question, Message explanation, String confirmKey) {
        return dialogs.confirmDestructive(question, explanation, confirmKey);
    }
}
