package boardbench.go;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.go.figure.FigureOptions;
import boardbench.go.figure.Figures;
import boardbench.go.figure.Footnote;
import boardbench.go.figure.GameTrace;
import boardbench.go.figure.Sensei;
import boardbench.go.figure.Token;
import boardbench.go.record.Game;
import boardbench.go.record.Move;
import boardbench.go.rules.Replay;
import boardbench.puzzle.Choices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FiguresTest {
    private static final String KO = "(;B[as];W[ar];B[bs];W[br];B[cr];W[cs];B[bs];W[as])";

    private static Figures figures(String sgf, Choices choices) throws BadInputException {
        return new Figures(new Replay(Records.game(sgf).mainLine()), choices);
    }

    private static String notes(String sgf, Choices choices) throws BadInputException {
        Figures figures = figures(sgf, choices);
        return IntStream.range(0, figures.count())
                .mapToObj(i -> figures.get(i).footnotes())
                .toList()
                .toString();
    }

    @Test
    void footnotesNameNumbersLettersAndCroppedPoints() throws BadInputException {
        assertThat(notes(KO, Choices.DEFAULTS)).isEqualTo("[[7 at 3, 8 at 1]]");
        assertThat(notes(KO.replace("(;", "(;LB[jj:A];"), Choices.DEFAULTS.with(FigureOptions.PER_FIGURE, 4)))
                .isEqualTo("[[], [7 at B, 8 at C]]");
        assertThat(notes("(;VW[aa:ee];B[aa];W[jj];B[])", Choices.DEFAULTS)).isEqualTo("[[2 at K10, 3 pass]]");
    }

    @Test
    void shortNumbersDropTheHundredsOfTheFirstMoveOnly() throws BadInputException {
        String game = "(;;B[aa]MN[199];W[bb];B[aa])";
        assertThat(notes(game, Choices.DEFAULTS)).isEqualTo("[[201 at 199]]");
        assertThat(notes(game, Choices.DEFAULTS.with(FigureOptions.SHORT, true)))
                .isEqualTo("[[101 at 99]]");
    }

    /** Reads each figure as a reader of the book does: the labels on its board, and the text of its footnotes. */
    @Property(seed = "10", tries = 250)
    void theFiguresAndFootnotesAloneRebuildEveryMove(@ForAll Random random) throws BadInputException {
        Choices choices = Choices.DEFAULTS
                .with(FigureOptions.PER_FIGURE, random.nextInt(120))
                .with(FigureOptions.BREAKS, random.nextBoolean())
                .with(FigureOptions.SHORT, random.nextBoolean())
                .with(FigureOptions.CROP, FigureOptions.CROP.values().get(random.nextInt(7)));
        Figures figures = figures(Records.fight(random), choices);
        int side = figures.line().game().size().rows();
        List<Move> rebuilt = new ArrayList<>();
        for (int i = 0; i < figures.count(); i++) {
            Map<String, Cell> places = new HashMap<>();
            Map<Integer, Move> moves = new TreeMap<>();
            for (int cell = 0; cell < side * side; cell++) {
                Cell point = new Cell(cell / side, cell % side);
                places.put("ABCDEFG".charAt(point.column()) + Integer.toString(side - point.row()), point);
                Token token = figures.get(i).area().meets(point.row(), point.column(), 1, 1)
                        ? figures.get(i).at(point, Integer.MAX_VALUE)
                        : null;
                if (token != null && !token.label().isEmpty()) {
                    assertThat(places.put(token.label(), point)).isNull();
                    if (token.label().matches("\\d+")) {
                        moves.put(Integer.valueOf(token.label()), new Move(token.stone(), point));
                    }
                }
            }
            for (Footnote note : figures.get(i).footnotes()) {
                String[] parts = note.toString().split(" at | pass", -1);
                String[] numbers = parts[0].split(", ", -1);
                for (int n = 0; n < numbers.length; n++) {
                    assertThat(moves.put(
                                    Integer.valueOf(numbers[n]),
                                    new Move(note.moves().get(n).stone(), places.get(parts[1]))))
                            .isNull();
                }
            }
            rebuilt.addAll(moves.values());
        }
        assertThat(rebuilt)
                .isEqualTo(IntStream.rangeClosed(1, figures.line().moves())
                        .mapToObj(figures.line()::move)
                        .toList());
    }

    @Test
    void senseisLibraryGetsTenMovesToADiagram() throws BadInputException {
        Game game = Records.game("(;SZ[3];B[aa];W[ba];B[ca];W[];B[cb];W[];B[cc];W[];B[bc];W[];B[ac])");
        assertThat(Sensei.diagrams(new GameTrace(game.mainLine(), Choices.DEFAULTS), 11))
                .isEqualTo(Cases.lines(
                        "$$Bc3 4 pass; 6 pass; 8 pass; 10 pass/$$ +-------+/$$ | 1 2 3 |/$$ | . . 5 |/$$ | . 9 7 |/$$ +-------+/"
                                + "/$$Bc3m11/$$ +-------+/$$ | X O X |/$$ | . . X |/$$ | 1 X X |/$$ +-------+"));
    }
}
