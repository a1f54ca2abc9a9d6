package boardbench.match3.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.i18n.Messages;
import boardbench.match3.Levels;
import boardbench.match3.model.Match3Board;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelCheckerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1~ 2~~ 1 1        | jelly:3  | false |
            1~ 2~~ 1 1        | jelly:4  | true  | the board has only 3
            1 2 1 X2          | crates:3 | true  | the board has only 2
            1 2 1 1 # 3~      | jelly:1  | false | row 1, column 6
            1 2 1 1 # 3~      | jelly:1  | true  |
            1 2 1r 1 # X1     | crates:1 | false |
            1 2 1 1 # X1      | crates:1 | false | only 0 can be reached
            1 2 1 X1 X3 X1 0~ | jelly:1  | false |
            5 5 1 5 5         | 5:5      | false | the board has only 4
            5 5 1 5 5         | 5:5      | true  |
            1 2/2 1           | 1:3      | true  | no three cells
            """)
    void anUnreachableGoalIsExplained(String rows, String goals, boolean specials, @Nullable String reason)
            throws BadInputException {
        Match3Board level = Levels.of(rows, 10, goals);
        Optional<String> problem = LevelChecker.findProblem(
                        level.withRules(level.rules().withSpecials(specials)))
                .map(Messages::format);
        if (reason == null) {
            assertThat(problem).isEmpty();
        } else {
            assertThat(problem.orElseThrow()).contains(reason);
        }
    }
}
