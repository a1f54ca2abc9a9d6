package boardbench.match3.model;

import java.util.List;

/**
 * What makes a board a level.
 *
 * @param colours the colours of new tiles, in ascending order; if empty, the colours on the board
 * @param goals at most one for each colour; a board without goals is not a level
 */
public record LevelRules(List<Integer> colours, int moveLimit, List<Goal> goals) {
    public static final int MAX_MOVES = 999;
    public static final int MAX_GOAL_COUNT = 99_999;
    public static final LevelRules DEFAULT = new LevelRules(List.of(), 20, List.of());

    /** A number of tiles of one colour that must be cleared. */
    public record Goal(int colour, int count) {}

    public LevelRules {
        colours = colours.stream().distinct().sorted().toList();
        goals = List.copyOf(goals);
        if (goals.stream().map(Goal::colour).distinct().count() < goals.size()) {
            throw new IllegalArgumentException("two goals have the same colour");
        }
    }

    public LevelRules withColours(List<Integer> next) {
        return new LevelRules(next, moveLimit, goals);
    }

    public LevelRules withMoveLimit(int next) {
        return new LevelRules(colours, next, goals);
    }

    public LevelRules withGoals(List<Goal> next) {
        return new LevelRules(colours, moveLimit, next);
    }

    public boolean hasGoalFor(int colour) {
        return goals.stream().anyMatch(goal -> goal.colour() == colour);
    }
}
