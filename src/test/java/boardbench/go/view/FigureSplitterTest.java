package boardbench.go.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.model.Move;
import boardbench.go.solve.Replay;
import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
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

class FigureSplitterTest {
    private static final String KO = "(;B[as];W[ar];B[bs];W[br];B[cr];W[cs];B[bs];W[as])";

    private static FigureSplitter figures(String sgf, OptionValues optionValues) throws BadInputException {
        return new FigureSplitter(new Replay(TestGames.game(sgf).mainLine()), optionValues);
    }

    private static String notes(String sgf, OptionValues optionValues) throws BadInputException {
        FigureSplitter figures = figures(sgf, optionValues);
        return IntStream.range(0, figures.count())
                .mapToObj(i -> figures.get(i).footnotes())
                .toList()
                .toString();
    }

    @Test
    void footnotesNameNumbersLettersAndCroppedPoints() throws BadInputException {
        assertThat(notes(KO, OptionValues.DEFAULTS)).isEqualTo("[[7 at 3, 8 at 1]]");
        assertThat(notes(KO.replace("(;", "(;LB[jj:A];"), OptionValues.of(FigureOptions.MOVES_PER_FIGURE, 4)))
                .isEqualTo("[[], [7 at B, 8 at C]]");
        assertThat(notes("(;VW[aa:ee];B[aa];W[jj];B[])", OptionValues.DEFAULTS)).isEqualTo("[[2 at K10, 3 pass]]");
    }

    @Test
    void shortNumbersDropTheHundredsOfTheFirstMoveOnly() throws BadInputException {
        String game = "(;;B[aa]MN[199];W[bb];B[aa])";
        assertThat(notes(game, OptionValues.DEFAULTS)).isEqualTo("[[201 at 199]]");
        assertThat(notes(game, OptionValues.of(FigureOptions.SHORT_NUMBERS, true)))
                .isEqualTo("[[101 at 99]]");
    }

    /** Reads each figure as a reader of the book does: the labels on its board, and the text of its footnotes. */
    @Property(seed = "10", tries = 250)
    void theFiguresAndFootnotesAloneRebuildEveryMove(@ForAll Random random) throws BadInputException {
        OptionValues optionValues = OptionValues.of(FigureOptions.MOVES_PER_FIGURE, random.nextInt(120))
                .with(FigureOptions.BREAKS, random.nextBoolean())
                .with(FigureOptions.SHORT_NUMBERS, random.nextBoolean())
                .with(FigureOptions.CROP, FigureOptions.CROP.choices().get(random.nextInt(7)));
        FigureSplitter figures = figures(TestGames.randomCrowdedGame(random), optionValues);
        int side = figures.line().game().size().rows();
        List<Move> rebuilt = new ArrayList<>();
        for (int i = 0; i < figures.count(); i++) {
            Map<String, Cell> pointsByLabel = new HashMap<>();
            Map<Integer, Move> moves = new TreeMap<>();
            for (int cell = 0; cell < side * side; cell++) {
                Cell point = new Cell(cell / side, cell % side);
                pointsByLabel.put("ABCDEFG".charAt(point.column()) + Integer.toString(side - point.row()), point);
                PrintedStone stone = figures.get(i).area().intersects(point.row(), point.column(), 1, 1)
                        ? figures.get(i).at(point, Integer.MAX_VALUE)
                        : null;
                if (stone != null && !stone.label().isEmpty()) {
                    assertThat(pointsByLabel.put(stone.label(), point)).isNull();
                    if (stone.label().matches("\\d+")) {
                        moves.put(Integer.valueOf(stone.label()), new Move(stone.colour(), point));
                    }
                }
            }
            for (Footnote note : figures.get(i).footnotes()) {
                String[] parts = note.toString().split(" at | pass", -1);
                String[] numbers = parts[0].split(", ", -1);
                for (int n = 0; n < numbers.length; n++) {
                    assertThat(moves.put(
                                    Integer.valueOf(numbers[n]),
                                    new Move(note.moves().get(n).colour(), pointsByLabel.get(parts[1]))))
                            .isNull();
                }
            }
            rebuilt.addAll(moves.values());
        }
        assertThat(rebuilt)
                .isEqualTo(IntStream.rangeClosed(1, figures.line().moveCount())
                        .mapToObj(figures.line()::move)
                        .toList());
    }

    @Test
    void aSenseiDiagramHoldsTenMoves() throws BadInputException {
        Game game = TestGames.game("(;SZ[3];B[aa];W[ba];B[ca];W[];B[cb];W[];B[cc];W[];B[bc];W[];B[ac])");
        assertThat(SenseiDiagramWriter.diagrams(new GoTrace(game.mainLine(), OptionValues.DEFAULTS), 11))
                .isEqualTo(Cases.lines(
                        "$$Bc3 4 pass; 6 pass; 8 pass; 10 pass/$$ +-------+/$$ | 1 2 3 |/$$ | . . 5 |/$$ | . 9 7 |/$$ +-------+/"
                                + "/$$Bc3m11/$$ +-------+/$$ | X O X |/$$ | . . X |/$$ | 1 X X |/$$ +-------+"));
    }

    @Test
    void aSenseiDiagramWithoutMovesNamesThePlayerThatItsSetupChooses() throws BadInputException {
        Game game = TestGames.game("(;SZ[3];AB[aa]AW[bb]PL[W])");
        assertThat(SenseiDiagramWriter.diagrams(new GoTrace(game.mainLine(), OptionValues.DEFAULTS), 1))
                .startsWith("$$W");
    }

    @Test
    void aFigureStartsAtItsBreakOrSetupAndTakesItsName() throws BadInputException {
        FigureSplitter figures = figures(
                "(;;B[aa];W[bb];FG[0:The fight]C[x];B[cc];AE[aa];W[aa])", OptionValues.of(FigureOptions.BREAKS, true));
        assertThat(IntStream.range(0, figures.count())
                        .mapToObj(i -> figures.steps(i) + " " + Messages.format(figures.caption(i))))
                .containsExactly("0-2 Figure 1 (1–2)", "3-4 The fight (3)", "5-6 Figure 3 (4)");
        assertThat(figures.get(2).footnotes()).isEmpty();
    }

    @Test
    void anIllegalMoveThatIsMarkedAsMeantIsNoFault() throws BadInputException {
        assertThat(new Replay(TestGames.game("(;;B[aa];W[aa]KO[];B[aa])").mainLine()).illegalMoves())
                .extracting(Replay.IllegalMove::move)
                .containsExactly(3);
    }
}
