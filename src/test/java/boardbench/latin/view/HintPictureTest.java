package boardbench.latin.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.draw.RecordingSurface;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.deduce.HintFinder;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintPictureTest {
    private static final LatinPuzzle LATIN = new LatinPuzzle();

    @Test
    void aHintStrikesOutRemovedCandidatesAndThenHidesThem() throws BadInputException {
        LatinSquare square = Cases.board(LATIN, "5437261/.16..3./...54../.5....2/.3...../..1..4./72..3.6");
        List<DeductionStep> first =
                HintFinder.findHint(square, TaskMonitor.unlimited()).subList(0, 1);
        int symbolsAndCandidates = 49
                - square.blanks().size()
                + square.blanks().stream()
                        .mapToInt(cell -> square.candidatesAt(cell).size())
                        .sum();
        assertThat(first.get(0).removed()).isNotEmpty();
        assertThat(RecordingSurface.of(HintPicture.of(square, first, true), 700).texts)
                .hasSize(symbolsAndCandidates);
        assertThat(RecordingSurface.of(HintPicture.of(square, first, false), 700).texts)
                .hasSize(symbolsAndCandidates - first.get(0).removed().size());
    }
}
