package boardbench.latin.view;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.puzzle.Exercise;
import boardbench.puzzle.JudgeFormat;
import java.util.List;

/** Makes a square into an exercise, labelled with its size, its difficulty and its symbols. */
public final class LatinExercises implements Exercise.Factory<LatinSquare> {
    /** Symbols that are not a plain run of letters or numbers are listed, if there are at most this many. */
    private static final int MAX_LISTED_SYMBOLS = 9;

    @Override
    public List<Exercise> exercises(LatinSquare square, JudgeFormat<LatinSquare> format, TaskMonitor monitor)
            throws BadInputException {
        DeductionResult deduction = DeductionResult.of(square, monitor);
        Grid completion = deduction.completion();
        if (completion == null) {
            throw new BadInputException(
                    deduction.verdict(square.blanks().size()).fullMessage());
        }
        Message size = Message.of("core.size", square.order(), square.order());
        Message label = deduction
                .difficulty()
                .map(difficulty -> Message.of(
                        "latin.exercise.graded",
                        size,
                        difficulty.refinedFor(square).title()))
                .orElse(size);
        boolean unique = deduction.difficulty().isPresent() || square.blanks().isEmpty();
        return List.of(new Exercise(
                Message.of("latin.step.start"),
                Message.of("latin.exercise.symbols", label, symbols(square)),
                picture(square, square.grid()),
                label,
                picture(square, completion),
                Exercise.Notes.NONE,
                unique ? List.of() : List.of(Message.of("latin.exercise.several"))));
    }

    private static String symbols(LatinSquare square) {
        List<String> names = square.symbolNames();
        boolean words = names.stream().anyMatch(name -> !name.matches("\\d+|[A-Z]"));
        return words && names.size() <= MAX_LISTED_SYMBOLS
                ? String.join(", ", names)
                : names.get(0) + "–" + names.get(names.size() - 1);
    }

    private static Picture picture(LatinSquare square, Grid symbols) {
        LatinSquare printed = new LatinSquare(square.grid(), square.notation().spaced());
        return LatinPicture.withoutHighlights(printed, LatinPicture.Contents.of(symbols));
    }
}
