package boardbench.app.code;

import boardbench.i18n.Message;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Answers the Code mode's questions as a test has set them up. */
public final class ScriptedProgramPrompts implements ProgramPrompts {
    final Queue<Path> picks = new ArrayDeque<>();
    final List<String> questions = new ArrayList<>();
    boolean confirms = true;

    @Override
    public Optional<Path> chooseFile(@Nullable Path start) {
        return Optional.of(picks.remove());
    }

    @Override
    public Optional<Path> chooseFolder(@Nullable Path start) {
        return Optional.of(picks.remove());
    }

    @Override
    public Optional<Path> chooseTableFile(@Nullable Path start) {
        return Optional.of(picks.remove());
    }

    @Override
    public boolean confirm(Message question, Message explanation, String confirmKey) {
        questions.add(question.key());
        return confirms;
    }
}
