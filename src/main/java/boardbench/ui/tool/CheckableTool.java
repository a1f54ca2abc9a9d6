package boardbench.ui.tool;

/** A way to solve by hand in which a mistake does not show at once. */
public interface CheckableTool extends PlayTool {
    /** Says whether the user's moves so far can lead to a solution. */
    void check();
}
