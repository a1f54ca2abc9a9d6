package boardbench.app.code;

import boardbench.core.TaskMonitor;
import boardbench.grading.CheckResult;
import boardbench.grading.ConventionText;
import boardbench.grading.TestCaseResult;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Trace;
import boardbench.puzzle.grading.Convention;
import boardbench.puzzle.trace.ProgramTrace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run of the user's program on one input, as the window shows it.
 *
 * @param expected the right answer
 * @param trace the program's lines, or only its answer if it cannot be traced
 * @param limitation why the program's lines are missing, if there is something to say
 */
record CaseRun<B>(
        TestCaseResult<B> result,
        Convention<B> convention,
        String expected,
        Trace trace,
        @Nullable Message limitation) {
    /** A run that shows the program's answer, or the input if there is none. This may solve the board. */
    static <B> CaseRun<B> ofAnswer(
            Puzzle<B> puzzle,
            TestCaseResult<B> result,
            Convention<B> convention,
            @Nullable Message limitation,
            TaskMonitor monitor) {
        JudgeFormat<B> format = convention.answerFormat();
        Trace trace = Optional.ofNullable(result.checkResult())
                .map(CheckResult::picture)
                .map(AnswerTrace::of)
                .orElseGet(() -> AnswerTrace.ofInput(puzzle.solver()
                        .explain(result.input().get(0), format, monitor.child(TaskMonitor.DEFAULT_TIME_LIMIT))
                        .trace(OptionValues.DEFAULTS)));
        return new CaseRun<>(
                result, convention, ConventionText.expectedOutput(result, puzzle, format), trace, limitation);
    }

    CaseRun<B> with(Trace next) {
        return new CaseRun<>(result, convention, expected, next, limitation);
    }

    Optional<ProgramTrace> lines() {
        return trace instanceof ProgramTrace lines ? Optional.of(lines) : Optional.empty();
    }
}
