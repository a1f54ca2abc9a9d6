package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.ReadResult;
import boardbench.grading.AnswerChecker;
import boardbench.grading.CheckResult;
import boardbench.i18n.Message;
import boardbench.process.ProcessResult;
import boardbench.text.InputFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Check an answer, and report its first error if it is wrong.",
        footer = {"%nExample:", "  ./a.out < input.txt | boardbench check tromino input.txt -"})
final class CheckCommand implements Callable<Integer> {
    static final String STRICT_HELP =
            "Require the exact spacing that solve prints and, on a tromino board of side 2^k, the same piece numbers"
                    + " unless the judge accepts any tiling.";

    private final InputLoader loader;

    @Parameters(
            arity = "0..*",
            paramLabel = "[PUZZLE] INPUT ANSWER [JURY]",
            hideParamSyntax = true,
            description =
                    "PUZZLE is one of ${PUZZLES}. INPUT or ANSWER may be -, for standard input."
                            + " JURY is testlib's third file: it must be readable, but the answer is checked against the rules.")
    private List<String> operands = new ArrayList<>();

    @Option(names = "--strict", description = STRICT_HELP)
    private boolean strict;

    @Mixin
    private InputOptions inputOptions = new InputOptions();

    @Mixin
    private TimeLimitOption limit = new TimeLimitOption();

    CheckCommand(InputLoader loader) {
        this.loader = loader;
    }

    @Override
    public Integer call() throws CommandException {
        if (operands.size() < 2) {
            throw new CommandException("cli.check.twoFiles");
        }
        List<String> files = Operands.of(operands, loader.puzzles()).files();
        if (files.size() < 2) {
            throw new CommandException("cli.check.twoFiles");
        }
        if (Collections.frequency(files, Operands.STANDARD_INPUT) > 1) {
            throw new CommandException("cli.check.oneStream");
        }
        boolean hasJury = files.size() == 3;
        if (hasJury) {
            // The jury's answer only has to be readable.
            readAnswer(files.get(2));
        }
        int answerIndex = operands.size() - (hasJury ? 2 : 1);
        CheckResult result =
                check(inputOptions.read(loader, operands.subList(0, answerIndex)), operands.get(answerIndex));
        loader.terminal().print(result.headline());
        for (Message remark : result.remarks()) {
            loader.terminal().print(remark);
        }
        if (result.isRight()) {
            return ExitCode.DONE;
        }
        return result.status() == CheckResult.Status.UNDECIDED ? ExitCode.UNDECIDED : ExitCode.NO;
    }

    private <B> CheckResult check(ReadResult<B> read, String file) throws CommandException {
        return AnswerChecker.check(
                ProcessResult.decodeOutput(readAnswer(file)),
                read.boards(),
                read.puzzle(),
                read.format(),
                strict,
                TaskMonitor.withTimeLimit(limit.duration()));
    }

    private byte[] readAnswer(String file) throws CommandException {
        try {
            return file.equals(Operands.STANDARD_INPUT)
                    ? InputFiles.read(loader.terminal().in(), AnswerChecker.MAX_MEBIBYTES)
                    : InputFiles.read(InputLoader.path(file), AnswerChecker.MAX_MEBIBYTES);
        } catch (BadInputException e) {
            throw new CommandException(e.problem().withSource(InputLoader.displayName(file)));
        }
    }
}
