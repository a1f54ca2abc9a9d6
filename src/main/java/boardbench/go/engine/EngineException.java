package boardbench.go.engine;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;

/** Thrown when an engine is missing, fails, or cannot work with a position. The message is meant for the user. */
public final class EngineException extends BadInputException {
    EngineException(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    EngineException(Message message) {
        super(message);
    }
}
