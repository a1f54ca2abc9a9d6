package boardbench.cli;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.document.Answers;
import boardbench.document.Reading;
import boardbench.puzzle.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "solve",
        description = "Print the answer to a board.",
        footer = {"%nExample:", "  echo 4 0 1 | boardbench solve tromino"})
final class Solve implements Callable<Integer> {
    private final Inputs inputs;

    @Mixin
    private FileOperands.One operands = new FileOperands.One();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private TimeLimit limit = new TimeLimit();

    Solve(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public Integer call() throws Refusal {
        Duration time = limit.duration();
        return answer(reading.read(inputs, operands.words), time, inputs.terminal());
    }

    /** Prints the answers, and the reason for each board that has none. */
    static <B> int answer(Reading<B> reading, Duration limit, Terminal terminal) throws Refusal {
        List<Answers.Unanswered> unanswered = new ArrayList<>();
        Budget budget = Budget.of(limit);
        // The line of progress is taken away before the answer may be written over it.
        Optional<Progress> progress = terminal.interactive()
                ? Optional.of(Progress.of(terminal, Message.of("cli.solving"), budget))
                : Optional.empty();
        terminal.print(out -> unanswered.addAll(Answers.write(
                reading.format(), reading.boards(), budget, out, () -> progress.ifPresent(Progress::close))));
        int exit = Exit.DONE;
        for (Answers.Unanswered each : unanswered) {
            Verdict verdict = each.verdict();
            Message reason = verdict.inFull();
            terminal.tell(reading.boards().size() == 1 ? reason : Message.of("cli.board", each.board(), reason));
            exit = exit == Exit.NO || verdict.kind() == Verdict.Kind.IMPOSSIBLE ? Exit.NO : Exit.UNDECIDED;
        }
        return exit;
    }
}
