package boardbench.go.model;

/** What a problem's record says about a move or a line of play. */
public enum Correctness {
    RIGHT,
    WRONG,
    UNKNOWN
}
