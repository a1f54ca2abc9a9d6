package boardbench.app.files;

import boardbench.core.InputProblem;
import boardbench.core.IoErrorMessages;
import boardbench.document.FileNames;
import boardbench.i18n.Message;
import boardbench.ui.session.JobRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Tells the user why a file was not written. */
public record WriteFailureReporter(Path file, Consumer<Message> show) implements JobRunner.FailureHandler {
    @Override
    public void onBadInput(InputProblem problem) {
        show.accept(Message.of("app.write.refused", FileNames.of(file), problem.message()));
    }

    @Override
    public void onIoError(IOException cause) {
        show.accept(Message.of("app.write.failed", FileNames.of(file), IoErrorMessages.of(cause)));
    }
}
