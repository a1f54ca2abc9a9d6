package boardbench.app.code;

import boardbench.i18n.Message;
import boardbench.process.Launcher;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Where there is no sandbox, asks once for each source or class whether it may run. A typed command is the user's own. */
final class SandboxConsent {
    private final ProgramPrompts prompts;
    private final Set<Path> trusted = new HashSet<>();

    SandboxConsent(ProgramPrompts prompts) {
        this.prompts = prompts;
    }

    boolean allows(ProgramLocation program) {
        Path path = program.path();
        if (path == null || trusted.contains(path) || Launcher.sandbox().isPresent()) {
            return true;
        }
        Message explanation = Message.of("classroom.trust.detail", Launcher.sandboxAdvice());
        return prompts.confirm(Message.of("classroom.trust", program.name()), explanation, "classroom.trust.yes")
                && trusted.add(path);
    }
}
