package boardbench.cli;

import boardbench.board.Budget;
import boardbench.board.IoCause;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.document.Answers;
import boardbench.document.Reading;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Print the answer to a board.",
        footer = {"%nExample:", "  echo 4 0 1 | boardbench solve tromino"})
final class Solve implements Callable<Integer> {
    private final Inputs inputs;

    @Mixin
    private InputOptions input = new InputOptions();

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Give up a search after this long, with exit code 3 (default: 60).")
    private double seconds = Budget.USUAL.toSeconds();

    Solve(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public Integer call() throws Refusal {
        if (Double.isNaN(seconds) || seconds <= 0) {
            throw new Refusal("cli.timeLimit");
        }
        return answer(input.read(inputs), Duration.ofNanos((long) (seconds * 1e9)), inputs.terminal());
    }

    /** Prints the answers, and the reason for each board that has none. */
    static <B> int answer(Reading<B> reading, Duration limit, Terminal terminal) throws Refusal {
        List<Answers.Unanswered> unanswered;
        try {
            Sink out = new Sink(terminal.out(), Sink.Separator.SPACE);
            unanswered = Answers.write(reading.format(), reading.boards(), Budget.of(limit), out);
            out.flush();
        } catch (IOException e) {
            // A reader such as "head" has seen enough, which is no fault.
            if (String.valueOf(e.getMessage()).contains("Broken pipe")) {
                return Exit.DONE;
            }
            throw new Refusal("cli.output", IoCause.of(e));
        }
        int exit = Exit.DONE;
        for (Answers.Unanswered each : unanswered) {
            Verdict verdict = each.verdict();
            Message reason = Message.of("cli.verdict", verdict.headline(), verdict.detail());
            terminal.tell(reading.boards().size() == 1 ? reason : Message.of("cli.board", each.board(), reason));
            exit = exit == Exit.NO || verdict.kind() == Verdict.Kind.IMPOSSIBLE ? Exit.NO : Exit.UNDECIDED;
        }
        return exit;
    }
}
