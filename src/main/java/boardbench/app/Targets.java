package boardbench.app;

import boardbench.board.IoCause;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.document.FileNames;
import boardbench.document.Origin;
import boardbench.ui.Jobs;
import boardbench.ui.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Chooses files to write, and says when writing one failed. */
record Targets(FilePicker picker, Prompts prompts, RecentFiles recent) {
    /** Asks for a file with a suffix, suggesting the name of the tab's work followed by {@code ending}. */
    Optional<Path> pick(Workbench<?> tab, String ending, String suffix) {
        return pick(tab, ending, List.of(suffix));
    }

    /** The same with a choice of suffixes, the suggested one first. */
    Optional<Path> pick(Workbench<?> tab, String ending, List<String> suffixes) {
        Origin origin = tab.session().origin();
        Path folder = origin == null ? recent.folder() : origin.file().getParent();
        String name = origin == null ? tab.session().puzzle().id() : FileNames.stem(origin.file());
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
        Path file = FileNames.ensuring(picked, suffix);
        if (file.equals(picked) || !Files.exists(file)) {
            return Optional.of(file);
        }
        Message question = Message.of("app.replace", FileNames.of(file));
        String answer = prompts.ask(question, Message.of("app.replace.detail"), "app.replace.yes", "ui.cancel");
        return answer.equals("app.replace.yes") ? Optional.of(file) : Optional.empty();
    }

    static Jobs.Failure failure(Workbench<?> tab, Path file) {
        return new Jobs.Failure() {
            @Override
            public void badInput(Problem problem) {
                tab.notices().error(Message.of("app.write.refused", FileNames.of(file), problem.message()));
            }

            @Override
            public void unwritable(IOException cause) {
                tab.notices().error(Message.of("app.write.failed", FileNames.of(file), IoCause.of(cause)));
            }
        };
    }
}
