package boardbench.tromino.ui;

/** What a click on the board does: move the hole, place a piece by hand, or predict the next piece. */
enum TrominoTool {
    HOLE,
    HAND,
    PREDICT
}
