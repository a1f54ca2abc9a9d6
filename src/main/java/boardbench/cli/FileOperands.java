package boardbench.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The operands that several commands share, as picocli mixins. */
final class FileOperands {
    private static final String DESCRIPTION =
            "PUZZLE is one of ${PUZZLES}, and is optional if it can be detected. Without FILE, or with -, standard input is read.";

    private FileOperands() {}

    /** For a command that reads one input. */
    static final class One {
        @Parameters(arity = "0..*", paramLabel = "[PUZZLE] [FILE]", hideParamSyntax = true, description = DESCRIPTION)
        List<String> words = new ArrayList<>();
    }

    /** For a command that reads files and folders. */
    static final class Many {
        @Parameters(
                arity = "0..*",
                paramLabel = "[PUZZLE] [FILE|FOLDER...]",
                hideParamSyntax = true,
                description = DESCRIPTION)
        List<String> words = new ArrayList<>();
    }
}
