package boardbench.tromino.grading;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.draw.Picture;
import boardbench.puzzle.trace.BoardRun;
import boardbench.puzzle.trace.Fault;
import boardbench.puzzle.trace.TracedBoard;
import boardbench.tromino.io.OnlineJudge;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.LabelGridPicture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board that a user's program tiles. The format has the program's own conventions. */
record TracedTrominoBoard(TrominoBoard board, TrominoFormat format) implements TracedBoard {
    private static final Pattern PRINTED_PIECE =
            Pattern.compile("(?m)(?<![\\d-])(-?\\d{1,9})[ ,]+(-?\\d{1,9})[ ,]+([1-4])(?= *$)");

    @Override
    public Size size() {
        return new Size(board.rows(), board.columns());
    }

    @Override
    public String given(Cell cell) {
        return cell.equals(board.hole()) ? format.optionValues().get(TrominoFormat.ANY_HOLE_MARK) : "";
    }

    @Override
    public Picture picture(Function<Cell, String> values) {
        return new LabelGridPicture(board, values);
    }

    @Override
    public Optional<Fault> findFault(BoardRun run) {
        return board.isClassic() ? new TilingFaultFinder(run, board, format).find() : Optional.empty();
    }

    /** Luogu's answer lists each piece as its elbow and its missing corner. The pieces are numbered in that order. */
    @Override
    public List<PrintedCell> printedCells(String output) {
        if (format.judge() != OnlineJudge.LUOGU) {
            return TracedBoard.super.printedCells(output);
        }
        List<PrintedCell> cells = new ArrayList<>();
        for (Matcher line = PRINTED_PIECE.matcher(output); line.find(); ) {
            Cell elbow = new Cell(
                    Integer.parseInt(line.group(1)) - firstIndex(), Integer.parseInt(line.group(2)) - firstIndex());
            String label = Integer.toString(cells.size() / 3 + 1);
            for (Cell cell : Piece.withElbow(elbow, Quadrant.at(Integer.parseInt(line.group(3)) - 1))
                    .cells()) {
                cells.add(new PrintedCell(cell, label, line.end() - 1));
            }
        }
        return cells;
    }

    @Override
    public int firstIndex() {
        return format.firstIndex();
    }
}
