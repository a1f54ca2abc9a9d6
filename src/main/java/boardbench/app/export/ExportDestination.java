package boardbench.app.export;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Asks where an export should go, and writes it there. */
public interface ExportDestination {
    /** Writes an export, and returns the warnings for the user. */
    interface Export {
        List<Message> writeTo(Path file, TaskMonitor monitor) throws IOException, BadInputException;
    }

    /** Asks for a file. It proposes the document's name, followed by {@code nameEnding} and the suffix. */
    void run(PuzzleTab<?> tab, String nameEnding, String suffix, Export export);

    /** Asks for a name, and gives the export a folder of that name that does not exist yet, so nothing is replaced. */
    void runIntoNewFolder(PuzzleTab<?> tab, String suffix, Export export);
}
