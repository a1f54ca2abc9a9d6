package boardbench.go;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.go.record.Branch;
import boardbench.go.record.Game;
import boardbench.go.record.Move;
import boardbench.go.record.Place;
import boardbench.go.record.Sequence;
import boardbench.go.record.Stone;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static final String GAME = "(;;B[aa];W[bb](;B[cc];W[dd])(;B[ee];W[ff]))";

    private static Place at(String branch, int step) throws BadInputException {
        return new Place(Sequence.of(Records.game(GAME), Branch.parse(branch)), step);
    }

    private static String outcome(Place.Edit edit) {
        return Records.sgf(edit.game()) + " " + edit.branch() + " @" + edit.step();
    }

    @Test
    void playingFromAnEarlierMoveStartsAVariationOrFollowsOne() throws BadInputException {
        assertThat(outcome(at("", 3).play(Move.pass(Stone.WHITE))))
                .isEqualTo("(;;B[aa];W[bb](;B[cc](;W[dd])(;W[]))(;B[ee];W[ff])) 4:1 @4");
        assertThat(outcome(at("", 2).play(Move.at(Stone.BLACK, 4, 4)))).isEqualTo(GAME + " 3:1 @3");
    }

    @Test
    void correctionsKeepTheLaterMovesTheirColoursAndTheLineOnShow() throws BadInputException {
        assertThat(outcome(at("3:1", 1).insert(Move.pass(Stone.WHITE))))
                .isEqualTo(GAME.replace(";W[bb]", ";W[];W[bb]") + " 4:1 @2");
        assertThat(outcome(at("3:1", 2).deleteMove())).isEqualTo(GAME.replace(";W[bb]", "") + " 2:1 @1");
        assertThat(outcome(at("3:1", 4).relocate(1, new Cell(8, 7)))).isEqualTo(GAME.replace("aa", "hi") + " 3:1 @4");
    }

    @Test
    void aVariationCanBePromotedOrDeleted() throws BadInputException {
        assertThat(outcome(at("3:1", 4).promote())).isEqualTo("(;;B[aa];W[bb](;B[ee];W[ff])(;B[cc];W[dd]))  @4");
        assertThat(outcome(at("3:1", 3).deleteRest())).isEqualTo("(;;B[aa];W[bb];B[cc];W[dd])  @2");
    }

    @Test
    void anEditSharesAllButItsPath() throws BadInputException {
        Place place = at("", 4);
        Game edited = place.mark(new Cell(0, 0), "TR", "").game();
        assertThat(Sequence.of(edited, Branch.parse("3:1")).node(3))
                .isSameAs(place.line().node(2).children().get(1));
        assertThat(Records.sgf(edited)).contains("W[dd]TR[aa]");
    }

    @Test
    void setupAfterAMoveGetsANodeOfItsOwn() throws BadInputException {
        assertThat(outcome(at("", 1).setUp(new Cell(0, 0), null, Stone.BLACK)))
                .isEqualTo(GAME.replace(";W[bb]", ";AE[aa];W[bb]") + "  @2");
    }
}
