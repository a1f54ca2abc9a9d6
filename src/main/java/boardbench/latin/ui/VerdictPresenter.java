package boardbench.latin.ui;

import boardbench.i18n.Message;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.Clash;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.Verdict;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Replaces the solver's verdict where a player or a setter needs another one. */
final class VerdictPresenter {
    private final TabContext<LatinSquare, LatinTrace> context;
    private final Session<LatinSquare, LatinTrace> session;
    private final ObservableValue<Number> mistakeCount;

    VerdictPresenter(TabContext<LatinSquare, LatinTrace> context, ObservableValue<Number> mistakeCount) {
        this.context = context;
        this.mistakeCount = mistakeCount;
        session = context.session();
    }

    void start() {
        context.onChange(this::update);
        context.onTrace(trace -> update());
        context.observe(mistakeCount, count -> update());
    }

    private void update() {
        LatinSquare square = session.board();
        boolean hidden = LatinPuzzle.isSolutionHidden(square, session.view().options());
        session.view()
                .verdictOverrideProperty()
                .set(hidden && square.playState().playing() ? playVerdict(square) : editVerdict(square, hidden));
    }

    private Verdict playVerdict(LatinSquare square) {
        LatinSquare filledIn = square.withEntriesFilledIn();
        List<Clash> clashes = filledIn.clashes();
        int mistakes = mistakeCount.getValue().intValue();
        if (!clashes.isEmpty()) {
            return Verdict.impossible(
                    Message.of("latin.ui.clash"), clashes.get(0).describe());
        }
        if (mistakes > 0) {
            return Verdict.impossible(
                    Message.of("latin.ui.wrong", mistakes),
                    withDifficulty(square, Message.of("latin.ui.wrong.detail", mistakes)));
        }
        return filledIn.blanks().isEmpty()
                ? Verdict.solved(
                        Message.of("latin.ui.solved"), withDifficulty(square, Message.of("latin.verdict.full.detail")))
                : new Verdict(
                        Verdict.Kind.UNDECIDED,
                        Message.of("latin.ui.toGo", filledIn.blanks().size()),
                        withDifficulty(square, Message.of("latin.ui.toGo.detail")));
    }

    private Message withDifficulty(LatinSquare square, Message detail) {
        return session.player()
                .trace()
                .difficultyOf(square)
                .map(difficulty -> Message.of("latin.ui.withDifficulty", difficulty.title(), detail))
                .orElse(detail);
    }

    /** Returns null where the solver's verdict stands. */
    private @Nullable Verdict editVerdict(LatinSquare square, boolean hidden) {
        Verdict verdict = session.solutions().solution().verdict();
        if (session.solutions().isSearching() || !verdict.isSolved()) {
            return null;
        }
        if (verdict.headline().equals(DeductionResult.SEVERAL_HEADLINE)) {
            // The square can be solved, but it is not yet a puzzle.
            return new Verdict(
                    Verdict.Kind.UNDECIDED,
                    verdict.headline(),
                    hidden ? Message.of("latin.ui.several.detail") : verdict.detail());
        }
        int blanks = square.blanks().size();
        boolean givesAnswerAway = hidden && blanks == 1;
        Difficulty difficulty = Difficulty.EASY.refinedFor(square);
        if (givesAnswerAway || difficulty == Difficulty.GENTLE) {
            return Verdict.solved(
                    Message.of("latin.verdict.unique"),
                    Message.of("latin.verdict.unique.detail", blanks, difficulty.title()));
        }
        return null;
    }
}
