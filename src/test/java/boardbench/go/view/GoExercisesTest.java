package boardbench.go.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.go.TestGames;
import boardbench.go.io.GoFormat;
import boardbench.i18n.Messages;
import boardbench.puzzle.Exercise;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoExercisesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;W[aa]WV[])(;W[bb])         | White plays 1                         | 0
            (;W[aa])(;W[bb])             | The right line is not marked          | 1
            ;B[aa];W[bb](;B[cc])(;B[dd]) | Black plays 1; the rest is not marked | 1
            ''                           | No answer is recorded                 | 1
            """)
    void theKeySaysWhatTheRecordLeavesOpen(String lines, String caption, int warnings) throws BadInputException {
        Exercise exercise = new GoExercises()
                .exercises(
                        TestGames.game("(;SZ[9]AB[ii]AW[hh]" + lines + ")"),
                        GoFormat.PLAIN,
                        TaskMonitor.withTimeLimit(Duration.ofMinutes(1)))
                .get(0);
        assertThat(Messages.format(exercise.answerCaption())).isEqualTo(caption);
        assertThat(exercise.warnings()).hasSize(warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                     | White to play
        Is A or B better?      | White to play. Is A or B better?
        Save the RIGHT side.   | White to play. Save the RIGHT side.
        White to live with ko. | White to live with ko.
        """)
    void aProblemKeepsItsQuestion(String question, String prompt) throws BadInputException {
        Exercise exercise = new GoExercises()
                .exercises(
                        TestGames.game("(;SZ[9]AB[ii]AW[hh]C[" + question + "];W[aa]C[RIGHT])"),
                        GoFormat.PLAIN,
                        TaskMonitor.unlimited())
                .get(0);

        assertThat(Messages.format(exercise.prompt())).isEqualTo(prompt);
    }
}
