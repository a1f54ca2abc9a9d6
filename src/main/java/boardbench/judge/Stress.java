package boardbench.judge;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.puzzle.Format;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tests a program on one input after another, and shrinks the first on which it fails. */
public final class Stress<B> {
    private static final Duration SHRINKING = Duration.ofSeconds(30);
    private static final Duration DIAGNOSING = Duration.ofSeconds(8);
    private static final Duration SHORTEST_LIMIT = Duration.ofMillis(500);

    /** The first cases are small, and may fail where no part of a larger one does. */
    private static final int SMALL_CASES = 60;

    /** So many further cases are run before a mistake is named, since several can explain one small board. */
    private static final int CONFIRMING_CASES = 40;

    private final Puzzle<B> puzzle;
    private final Format<B> format;
    private final Plan plan;
    private final Set<String> tried = new HashSet<>();
    private final List<Judge.Mistake<B>> suspects;
    private volatile Message state = Message.of("judge.state.testing", 0);

    /**
     * How to test.
     *
     * @param limit the time for each run
     */
    public record Plan(Program program, long seed, int cases, Duration limit, boolean strict) {
        public static final int USUAL_CASES = 500;
        public static final int USUAL_SECONDS = 2;
    }

    /**
     * How the test ended.
     *
     * @param cases how many were run, the failing one included
     * @param smallest whether shrinking came to its end in time
     * @param mistakes the known ones that explain every answer that was seen
     * @param remarks if all were right, the first of each kind of thing that a stricter judge would mind
     */
    public record Report<B>(
            int cases, @Nullable Trial<B> failure, boolean smallest, List<Message> mistakes, List<Message> remarks) {
        /** What there is to say, in sentences. */
        public List<Message> lines(Plan plan) {
            if (failure == null) {
                List<Message> lines = new ArrayList<>(remarks);
                lines.add(
                        0, Message.of(cases < plan.cases() ? "judge.passed.all" : "judge.passed", cases, plan.seed()));
                if (!remarks.isEmpty() && !plan.strict()) {
                    lines.add(Message.of("judge.passed.remarks"));
                }
                return lines;
            }
            List<Message> lines = new ArrayList<>(failure.faults());
            if (!mistakes.isEmpty()) {
                lines.add(Message.of("judge.mistake", mistakes));
            }
            lines.add(Message.of(smallest ? "judge.shrunk" : "judge.shrunk.partly", cases, plan.seed()));
            return lines;
        }
    }

    public Stress(Puzzle<B> puzzle, Format<B> format, Plan plan) {
        this.puzzle = puzzle;
        this.format = format;
        this.plan = plan;
        suspects = new ArrayList<>(puzzle.judge().mistakes(format));
    }

    /** What is being done now. Any thread may ask. */
    public Message state() {
        return state;
    }

    /** An input as a program is sent it. */
    public static <B> String text(List<B> input, Format<B> format) {
        return Sink.text(Sink.Separator.SPACE, out -> format.write(input, out));
    }

    /** The right answer to an input. */
    public static <B> String expected(List<B> input, Format<B> format) {
        return Sink.text(Sink.Separator.SPACE, Judge.answers(input, format, Budget.of(Budget.USUAL)));
    }

    /** Runs the test. A program that cannot be started is a bad input. */
    public Report<B> run(Budget budget) throws IOException, BadInputException {
        try (Runner runner = new Runner(plan.program())) {
            Iterator<List<B>> cases = cases().iterator();
            Map<String, Message> remarks = new LinkedHashMap<>();
            int count = 0;
            while (count < plan.cases() && cases.hasNext()) {
                budget.reach((double) count / plan.cases());
                state = Message.of("judge.state.testing", ++count);
                Trial<B> trial = attempt(cases.next(), runner, plan.limit(), budget);
                if (trial.failed()) {
                    budget.reach(-1);
                    Budget shrinking = budget.atMost(SHRINKING);
                    Trial<B> smallest = shrink(trial, runner, shrinking);
                    return new Report<>(
                            count,
                            smallest,
                            !shrinking.isSpent(),
                            diagnose(smallest, cases, runner, budget.atMost(DIAGNOSING)),
                            List.of());
                }
                Objects.requireNonNull(trial.ruling())
                        .remarks()
                        .forEach(remark -> remarks.putIfAbsent(remark.key(), remark));
            }
            return new Report<>(count, null, true, List.of(), List.copyOf(remarks.values()));
        }
    }

    private Stream<List<B>> cases() {
        return puzzle.judge().cases(format, Generator.seeded(plan.seed()));
    }

    private String text(List<B> input) {
        return text(input, format);
    }

    private Trial<B> attempt(List<B> input, Runner runner, Duration limit, Budget budget)
            throws IOException, BadInputException {
        String text = text(input);
        tried.add(text);
        Run run = runner.run(text, limit, budget);
        if (run.ending() != Run.Ending.FINISHED) {
            return new Trial<>(input, text, run, null);
        }
        String answer = Prompt.strip(Ruling.withPlainLineEnds(run.output()));
        suspects.removeIf(mistake -> !mistake.explains().test(input, answer));
        return new Trial<>(input, text, run, Ruling.on(run.output(), input, puzzle, format, plan.strict(), budget));
    }

    /** Only an input that fails in the same way will do. One that is far slower than the first is not waited for. */
    private Trial<B> shrink(Trial<B> first, Runner runner, Budget budget) throws IOException, BadInputException {
        Duration patience =
                Collections.max(List.of(SHORTEST_LIMIT, first.run().time().multipliedBy(5)));
        Duration limit = Collections.min(List.of(plan.limit(), patience));
        Trial<B> smallest = first;
        Stream<List<B>> small = cases().limit(SMALL_CASES)
                .filter(input -> text(input).length() < first.text().length())
                .sorted(Comparator.comparingInt(input -> text(input).length()))
                .limit(SMALL_CASES / 2);
        Iterator<List<B>> candidates = Stream.concat(small, puzzle.judge().simpler(first.input(), format))
                .iterator();
        while (candidates.hasNext() && !budget.isSpent()) {
            state = Message.of("judge.state.shrinking", smallest.text().length());
            List<B> candidate = candidates.next();
            Trial<B> trial = tried.contains(text(candidate)) ? null : attempt(candidate, runner, limit, budget);
            if (trial != null
                    && trial.failed()
                    && trial.run().ending() == first.run().ending()) {
                smallest = trial;
                candidates = puzzle.judge().simpler(candidate, format).iterator();
            }
        }
        budget.stopIfCancelled();
        return smallest;
    }

    private List<Message> diagnose(Trial<B> failure, Iterator<List<B>> cases, Runner runner, Budget budget)
            throws IOException, BadInputException {
        // A mistake changes values, so it cannot be what is wrong with an answer that only a strict judge rejects.
        if (failure.ruling() == null
                || Ruling.on(failure.run().output(), failure.input(), puzzle, format, false, budget)
                        .isRight()) {
            return List.of();
        }
        state = Message.of("judge.state.diagnosing");
        for (int i = 0; i < CONFIRMING_CASES && !suspects.isEmpty() && cases.hasNext() && !budget.isSpent(); i++) {
            attempt(cases.next(), runner, plan.limit(), budget);
        }
        return suspects.size() == 1 ? List.of(suspects.get(0).name()) : List.of();
    }
}
