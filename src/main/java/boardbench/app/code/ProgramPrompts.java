package boardbench.app.code;

import boardbench.i18n.Message;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The questions that the Code mode asks the user. Tests answer them without a window. */
public interface ProgramPrompts {
    Optional<Path> chooseFile(@Nullable Path start);

    Optional<Path> chooseFolder(@Nullable Path start);

    /** Asks for the file to which a class's table is saved. */
    Optional<Path> chooseTableFile(@Nullable Path start);

    /** Asks whether to do something that could destroy data. The default answer is no. */
    boolean confirm(Message question, Message explanation, String confirmKey);
}
