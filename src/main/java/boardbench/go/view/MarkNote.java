package boardbench.go.view;

import java.util.List;

/** A note below a printed figure for a mark whose points have numbered stones, which leave no room for it. */
public record MarkNote(NodeMarks.Mark mark, List<PrintedStone> stones) {}
