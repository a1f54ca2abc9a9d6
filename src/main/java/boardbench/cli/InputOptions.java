package boardbench.cli;

import boardbench.document.Reading;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The operands and options of every command that reads a board. */
final class InputOptions {
    @Parameters(
            arity = "0..*",
            paramLabel = "[PUZZLE] [FILE]",
            hideParamSyntax = true,
            description = "PUZZLE is one of ${PUZZLES}, and may be left out when the file shows it."
                    + " No FILE, or -, is standard input.")
    private List<String> operands = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "The judge's form of input and output (default: plain).%n${FORMATS}")
    private @Nullable String format;

    Reading<?> read(Inputs inputs) throws Refusal {
        return inputs.read(operands, format);
    }
}
