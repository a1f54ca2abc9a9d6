package boardbench.match3.io;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines that follow a level's rows in a {@code .board} file. A rule that has its default value is left out. */
public final class LevelRulesFormat {
    private static final String COLOURS = "colours";
    private static final String MOVES = "moves";
    private static final String GOAL = "goal";

    private LevelRulesFormat() {}

    public static void write(LevelRules rules, FieldWriter out) throws IOException {
        if (!rules.colours().isEmpty()) {
            out.field(COLOURS);
            for (int colour : rules.colours()) {
                out.field(colour);
            }
            out.endLine();
        }
        if (!rules.goals().isEmpty() || rules.moveLimit() != LevelRules.DEFAULT.moveLimit()) {
            out.field(MOVES).field(rules.moveLimit()).endLine();
        }
        for (Goal goal : rules.goals()) {
            out.field(GOAL).field(goal.colour()).field(goal.count()).endLine();
        }
    }

    public static LevelRules read(LineReader in) throws BadInputException {
        LevelRules rules = LevelRules.DEFAULT;
        if (in.nextIs(COLOURS)) {
            TokenizedLine line = in.next(Message.verbatim(COLOURS));
            List<Integer> colours = new ArrayList<>();
            for (int field = 1; field < line.size(); field++) {
                colours.add(readColour(line, field));
            }
            rules = rules.withColours(colours);
        }
        if (in.nextIs(MOVES)) {
            rules = rules.withMoveLimit(in.nextKeywordLine(MOVES, 1)
                    .integer(1, 1, LevelRules.MAX_MOVES, Message.of("match3.read.moveLimit")));
        }
        Map<Integer, Goal> goals = new LinkedHashMap<>();
        while (in.nextIs(GOAL)) {
            TokenizedLine line = in.nextKeywordLine(GOAL, 2);
            Goal goal = new Goal(
                    readColour(line, 1),
                    line.integer(2, 1, LevelRules.MAX_GOAL_COUNT, Message.of("match3.read.goalCount")));
            if (goals.put(goal.colour(), goal) != null) {
                throw line.error(1, Message.of("match3.level.repeatedGoal", goal.colour()));
            }
        }
        return rules.withGoals(List.copyOf(goals.values()));
    }

    private static int readColour(TokenizedLine line, int field) throws BadInputException {
        return line.integer(field, 1, Match3Board.MAX_COLOURS, Message.of("match3.read.levelColour"));
    }

    /** Reads goals as the command line gives them: {@code COLOUR:COUNT}, separated by commas. */
    public static List<Goal> parseGoals(String text) throws BadInputException {
        Map<Integer, Goal> goals = new LinkedHashMap<>();
        for (String part : text.split(",", -1)) {
            Matcher numbers = Pattern.compile("([1-9]\\d{0,3}):([1-9]\\d{0,4})").matcher(part.strip());
            if (!numbers.matches()) {
                throw new BadInputException(Message.of(
                        "match3.level.badGoal",
                        TokenizedLine.quote(part),
                        Match3Board.MAX_COLOURS,
                        LevelRules.MAX_GOAL_COUNT));
            }
            Goal goal = new Goal(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
            if (goals.put(goal.colour(), goal) != null) {
                throw new BadInputException(Message.of("match3.level.repeatedGoal", goal.colour()));
            }
        }
        return List.copyOf(goals.values());
    }
}
