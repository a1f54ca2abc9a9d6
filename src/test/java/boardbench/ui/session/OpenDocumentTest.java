package boardbench.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.document.Document;
import boardbench.document.Example;
import boardbench.document.FileHash;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import boardbench.option.OptionValues;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OpenDocumentTest {
    private final Match3Puzzle match3 = new Match3Puzzle();
    private final Document<Match3Board> example = Example.of(match3).get(0).document();
    private final OpenDocument<Match3Board> document =
            new OpenDocument<>(example, Message.verbatim("Example"), () -> OptionValues.DEFAULTS, () -> 2);

    private Document<Match3Board> painted(int colour) {
        return document.content().withBoard(document.content().board().with(new Cell(0, 0), colour));
    }

    private Document<Match3Board> single(int colour) {
        return example.withBoard(Match3Board.empty(1, 1).with(new Cell(0, 0), colour));
    }

    private List<Integer> firstCells() {
        return document.content().boards().stream().map(board -> board.at(0, 0)).toList();
    }

    @Test
    void aGestureIsOneUndoStepAndUndoReturnsToTheSavedStateAndStep() {
        List<TracePosition> positions = new ArrayList<>();
        document.subscribe(change -> positions.add(change.position()));
        document.beginGesture();
        document.edit(painted(77));
        document.edit(painted(78));
        document.endGesture();
        assertThat(document.isUnsaved()).isTrue();

        document.undo();
        assertThat(document.content()).isEqualTo(example);
        assertThat(document.isUnsaved() || document.canUndo()).isFalse();
        assertThat(positions.get(2).step().applyAsInt(null)).isEqualTo(2);
        document.redo();
        assertThat(firstCells()).containsExactly(78);
    }

    @Test
    void aReadOnlyDocumentIgnoresEditsAndUndo() {
        document.edit(painted(77));
        document.readOnlyProperty().set(true);
        document.edit(painted(78));
        document.addBoards(single(79));
        document.undo();
        assertThat(firstCells()).containsExactly(77);
    }

    @Test
    void addedBoardsReplaceOnlyAnUntouchedExampleOrAnEmptyBoard() {
        document.addBoards(single(11));
        document.addBoards(single(12));
        assertThat(firstCells()).containsExactly(11, 12);

        document.edit(document.content().withInserted(1, Document.blank(match3, match3.plainFormat())));
        document.addBoards(single(13));
        assertThat(firstCells()).containsExactly(11, 13, 12);
        assertThat(document.content().selected()).isEqualTo(1);
    }

    @Test
    void aSavedExampleIsNotReplaced() {
        document.saveState().markSaved(example, new SourceFile(Path.of("a.board"), true, FileHash.ABSENT));
        document.addBoards(single(11));
        assertThat(document.content().boards()).hasSize(2).startsWith(example.board());
    }

    @Test
    void onlyLoadingGivesANewIdentity() {
        UUID first = document.saveState().id();
        document.addBoards(single(11));
        assertThat(document.saveState().id()).isEqualTo(first);
        document.load(single(12), null, Message.verbatim("Other"));
        assertThat(document.saveState().id()).isNotEqualTo(first);
        assertThat(document.canUndo()).isFalse();
    }
}
