package boardbench.lights;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.puzzle.BoardSummarizer;
import boardbench.puzzle.JudgeFormat;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.PuzzleModule;
import boardbench.ui.tab.TabContext;
import java.io.IOException;
import java.util.List;

/** The example of docs/adding-a-puzzle.md: count the lights that are on in each row. A cell is 1 if its light is on. */
public final class LightsPuzzle implements PuzzleModule<Grid, LightsTrace> {
    @Override
    public String id() {
        return "lights";
    }

    @Override
    public List<JudgeFormat<Grid>> formats() {
        return List.of(LightsFormat.PLAIN);
    }

    @Override
    public Grid emptyBoard() {
        return Grid.of(3, 3, (row, column) -> 0);
    }

    @Override
    public List<String> examples() {
        return List.of("corner");
    }

    @Override
    public void store(Grid board, FieldWriter out) throws IOException {
        LightsFormat.PLAIN.write(List.of(board), out);
    }

    @Override
    public Grid load(LineReader in) throws BadInputException {
        return LightsFormat.readBoard(in);
    }

    @Override
    public long unsharedBytes(Grid board, Grid other) {
        return board.unsharedBytes(other);
    }

    @Override
    public BoardSummarizer<Grid> summarizer() {
        return new LightsSummarizer();
    }

    @Override
    public LightsSolution solve(Grid board, JudgeFormat<Grid> format, Detail detail, TaskMonitor monitor) {
        return LightsSolution.of(board);
    }

    @Override
    public Editor createEditor(TabContext<Grid, LightsTrace> context) {
        return new LightsEditor(context.session());
    }
}
