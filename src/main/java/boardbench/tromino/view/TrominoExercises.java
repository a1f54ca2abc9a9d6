package boardbench.tromino.view;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.AxisLabels;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Solver;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;

/** Makes a board into an exercise: cover it. The answer is the solver's tiling, or the reason why there is none. */
public record TrominoExercises(Solver<TrominoBoard, TrominoTrace> solver) implements Exercise.Factory<TrominoBoard> {
    @Override
    public List<Exercise> exercises(TrominoBoard board, JudgeFormat<TrominoBoard> format, TaskMonitor monitor)
            throws BadInputException {
        Solution<TrominoTrace> solution = solver.solve(board, format, monitor);
        Verdict verdict = solution.verdict();
        if (verdict.kind() == Verdict.Kind.UNDECIDED) {
            throw new BadInputException(verdict.fullMessage());
        }
        Trace trace = solution.trace(OptionValues.DEFAULTS);
        Picture answer = trace.exportPicture(trace.length());
        return List.of(new Exercise(
                Message.of("tromino.exercise"),
                Message.of("core.size", board.rows(), board.columns()),
                new EmptyBoard(board, answer.axes()),
                verdict.isSolved() ? verdict.headline() : verdict.fullMessage(),
                answer,
                Exercise.Notes.NONE,
                verdict.isSolved() ? List.of() : List.of(Message.of("tromino.exercise.impossible"))));
    }

    /** The board with lines that are dark enough to draw along, and nothing that hints at the answer. */
    private record EmptyBoard(TrominoBoard board, AxisLabels axes) implements Picture {
        @Override
        public int rows() {
            return board.rows();
        }

        @Override
        public int columns() {
            return board.columns();
        }

        @Override
        public void paint(Pen pen) {
            if (pen.drawsShapes()) {
                pen.grid(pen.colour(ThemeColour.LINE));
            }
            Cell hole = board.hole();
            if (hole != null) {
                pen.cell(hole.row(), hole.column(), 0, 0, ShapeStyle.fill(pen.colour(ThemeColour.TEXT)));
            }
            pen.frame(0, 0, columns(), rows(), pen.colour(ThemeColour.TEXT), 2);
        }
    }
}
