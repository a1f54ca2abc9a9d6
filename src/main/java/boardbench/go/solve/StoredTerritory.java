package boardbench.go.solve;

import boardbench.core.Cell;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import java.util.HashMap;
import java.util.Map;

/** Reads the territory that a record stores in {@code TB} and {@code TW}. */
final class StoredTerritory {
    private StoredTerritory() {}

    static String property(StoneColour player) {
        return player == StoneColour.BLACK ? "TB" : "TW";
    }

    /** Returns the owner of each listed point after a step. Territory from an earlier node holds until a stone changes. */
    static Map<Cell, StoneColour> read(GameLine line, int step) {
        Map<Cell, StoneColour> owners = new HashMap<>();
        for (int back = step; back >= 0 && owners.isEmpty(); back--) {
            GameNode node = line.node(back);
            for (StoneColour player : StoneColour.values()) {
                SgfPoints.parseList(node.values(property(player)), line.game().size())
                        .forEach(point -> owners.put(point, player));
            }
            Move move = node.move();
            if (node.hasSetup() || (move != null && move.point() != null)) {
                break;
            }
        }
        return owners;
    }
}
