package boardbench.cli;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.Text;
import boardbench.document.Reading;
import boardbench.judge.Ruling;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Say whether an answer is right, and if not, what its first fault is.",
        footer = {"%nExample:", "  ./a.out < input.txt | boardbench check tromino input.txt -"})
final class Check implements Callable<Integer> {
    static final String STRICT =
            "Want solve's exact spacing, and on a tromino side of 2^k also the format's own numbering.";

    private final Inputs inputs;

    @Parameters(
            arity = "0..*",
            paramLabel = "[PUZZLE] INPUT ANSWER",
            hideParamSyntax = true,
            description = "PUZZLE is one of ${PUZZLES}. Either file may be -, for standard input.")
    private List<String> operands = new ArrayList<>();

    @picocli.CommandLine.Option(names = "--strict", description = STRICT)
    private boolean strict;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private TimeLimit limit = new TimeLimit();

    Check(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public Integer call() throws Refusal {
        if (operands.size() < 2) {
            throw new Refusal("cli.check.twoFiles");
        }
        String file = operands.get(operands.size() - 1);
        List<String> question = operands.subList(0, operands.size() - 1);
        if (Operands.of(question, inputs.puzzles()).puzzle() != null && question.size() == 1) {
            throw new Refusal("cli.check.twoFiles");
        }
        if (file.equals(Operands.STANDARD_INPUT) && question.contains(file)) {
            throw new Refusal("cli.check.oneStream");
        }
        Ruling ruling = rule(reading.read(inputs, question), file);
        inputs.terminal().print(ruling.headline());
        for (Message remark : ruling.remarks()) {
            inputs.terminal().print(remark);
        }
        return ruling.isRight() ? Exit.DONE : ruling.kind() == Verdict.Kind.UNDECIDED ? Exit.UNDECIDED : Exit.NO;
    }

    private <B> Ruling rule(Reading<B> read, String file) throws Refusal {
        try {
            byte[] bytes = file.equals(Operands.STANDARD_INPUT)
                    ? Text.bytes(inputs.terminal().in(), Ruling.MOST_MEBIBYTES)
                    : Text.bytes(Inputs.path(file), Ruling.MOST_MEBIBYTES);
            return Ruling.on(
                    Ruling.text(bytes),
                    read.boards(),
                    read.puzzle(),
                    read.format(),
                    strict,
                    Budget.of(limit.duration()));
        } catch (BadInputException e) {
            throw new Refusal(e.problem().in(Inputs.name(file)));
        }
    }
}
