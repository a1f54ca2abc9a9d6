package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.generate.ExperimentalDesign;
import boardbench.text.FieldWriter;
import boardbench.text.LineTokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * A design as the user asks for it.
 *
 * @param names the treatments; empty for numbers
 * @param secondNames the symbols of the second square of an orthogonal pair; empty for those of the first
 */
public record DesignRequest(ExperimentalDesign design, int order, List<String> names, List<String> secondNames) {
    /** Splits a list of names at its commas. A name that has a comma is written in quotation marks. */
    public static List<String> parseNames(String text) throws BadInputException {
        List<String> names = text.isBlank()
                ? List.of()
                : LineTokenizer.cells(text, ',', 0, 0).texts();
        Optional<Message> nameError = Notation.findNameError(names);
        if (nameError.isPresent()) {
            throw new BadInputException(nameError.get());
        }
        if (names.size() > LatinSquare.MAX_ORDER) {
            throw new BadInputException(Message.of("latin.read.tooLarge", names.size(), LatinSquare.MAX_ORDER));
        }
        return names;
    }

    /** The inverse of {@link #parseNames}. */
    public static String formatNames(List<String> names) {
        return names.stream()
                .map(name -> name.matches(".*[,，、\"'].*") ? FieldWriter.quote(name) : name)
                .collect(Collectors.joining(", "));
    }

    /** Throws unless there is no name, or one for each symbol. */
    public static void requireNameCount(List<String> names, int order) throws BadInputException {
        if (!names.isEmpty() && names.size() != order) {
            throw new BadInputException(Message.of("latin.names.count", order, names.size()));
        }
    }

    /** Throws if the design cannot be made. */
    public void validate() throws BadInputException {
        requireNameCount(names, order);
        requireNameCount(secondNames, order);
        design.requireBuildable(order);
    }

    /** The squares of {@code count} designs, each randomised on its own. */
    public List<LatinSquare> generate(int count, Random random) throws BadInputException {
        validate();
        List<LatinSquare> squares = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            for (Grid grid : design.generate(order, random)) {
                boolean second = design == ExperimentalDesign.ORTHOGONAL && squares.size() % 2 == 1;
                List<String> symbols = second && !secondNames.isEmpty() ? secondNames : names;
                squares.add(
                        new LatinSquare(grid, symbols.isEmpty() ? Notation.NUMBERS : Notation.ofNames(symbols, false)));
            }
        }
        return squares;
    }

    /** How many participants one design has rows for. */
    public int rowsPerDesign() {
        return design == ExperimentalDesign.ORTHOGONAL ? order : order * design.squareCount(order);
    }

    /** Repeats the design until it has {@code rows} rows. */
    public ExperimentPlan plan(ExperimentPlan.Unit unit, int rows, Random random) throws BadInputException {
        return new ExperimentPlan(
                generate((rows - 1) / rowsPerDesign() + 1, random),
                design == ExperimentalDesign.ORTHOGONAL,
                unit,
                rows);
    }

    /** A warning if a number of participants does not fill the last design. */
    public Optional<Message> findImbalance(int participants) {
        int missing = Math.floorMod(-participants, rowsPerDesign());
        return missing == 0
                ? Optional.empty()
                : Optional.of(
                        Message.of("latin.design.unbalanced", participants, rowsPerDesign(), participants + missing));
    }
}
