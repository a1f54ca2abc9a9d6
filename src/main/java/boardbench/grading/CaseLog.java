package boardbench.grading;

import boardbench.core.BadInputException;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.grading.Convention;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Adds the user's own boards to a test, and records the cases as they are run. Another thread may read it meanwhile. */
public final class CaseLog<B> {
    /** Beyond this number, only failures are recorded. */
    private static final int MAX_ENTRIES = 2000;

    /** The picture of a longer right answer is not kept, since hundreds of them would fill the heap. */
    private static final int MAX_PICTURED_CHARACTERS = 4000;

    private final List<B> ownBoards;
    private final int maxEntries;
    private final List<Entry<B>> entries = new ArrayList<>();

    /**
     * A case that was run.
     *
     * @param number its position in the test, from 1
     * @param ownBoard its position among the user's boards, from 1, or 0 if it is none of them
     */
    public record Entry<B>(int number, int ownBoard, TestCaseResult<B> result, Convention<B> convention) {}

    public CaseLog(List<B> ownBoards) {
        this(ownBoards, MAX_ENTRIES);
    }

    private CaseLog(List<B> ownBoards, int maxEntries) {
        this.ownBoards = List.copyOf(ownBoards);
        this.maxEntries = maxEntries;
    }

    /** A log that adds no boards and records nothing. */
    static <B> CaseLog<B> none() {
        return new CaseLog<>(List.of(), 0);
    }

    /** The user's boards that a format can express, each as one input. */
    Stream<List<B>> ownInputs(JudgeFormat<B> format) {
        return ownBoards.stream().filter(board -> isWritable(board, format)).map(List::of);
    }

    private boolean isWritable(B board, JudgeFormat<B> format) {
        try {
            format.requireWritable(board);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    synchronized void add(int number, TestCaseResult<B> result, Convention<B> convention) {
        if (maxEntries == 0 || (entries.size() >= maxEntries && !result.failed())) {
            return;
        }
        TestCaseResult<B> kept = result.abridged(errors -> errors);
        if (!result.failed() && result.answer().length() > MAX_PICTURED_CHARACTERS) {
            CheckResult check = Objects.requireNonNull(result.checkResult());
            kept = new TestCaseResult<>(
                    kept.input(),
                    kept.inputText(),
                    kept.processResult(),
                    kept.answer(),
                    new CheckResult(check.status(), check.remarks(), null));
        }
        int ownBoard =
                result.input().size() == 1 ? ownBoards.indexOf(result.input().get(0)) + 1 : 0;
        entries.add(new Entry<>(number, ownBoard, kept, convention));
    }

    /** The cases so far. An input that comes up again is run, and listed, only once. */
    public synchronized List<Entry<B>> entries() {
        return List.copyOf(entries);
    }
}
