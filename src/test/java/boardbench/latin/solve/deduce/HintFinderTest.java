package boardbench.latin.solve.deduce;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.PlayState;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintFinderTest {
    private static final LatinPuzzle LATIN = new LatinPuzzle();

    @Test
    void checkFindsAWrongEntryThatClashesWithNothing() throws BadInputException {
        LatinSquare square = Cases.board(LATIN, ".23.../...61./3....4/4....5/.12.../...56.");
        LatinSquare played = square.withPlayState(PlayState.NONE
                .withEntry(new Cell(0, 0), 1)
                .withEntry(new Cell(1, 0), 2)
                .withMarkToggled(new Cell(5, 5), 3)
                .withPlaying(true));
        assertThat(played.withEntriesFilledIn().clashes()).isEmpty();
        assertThat(HintFinder.findMistakes(played, TaskMonitor.unlimited())).contains(List.of(new Cell(0, 0)));
        Document<LatinSquare> document =
                Document.blank(LATIN, LATIN.plainFormat()).withBoard(played);
        assertThat(Cases.read(LATIN, Cases.boardFile(document)).document()).isEqualTo(document);
    }
}
