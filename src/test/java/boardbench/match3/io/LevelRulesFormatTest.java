package boardbench.match3.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.document.Document;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.LevelRules.Goal;
import boardbench.match3.model.Match3Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelRulesFormatTest {
    private static String sample() throws IOException {
        return Files.readString(Path.of("src/test/resources/boardbench/document/format2/level.board"));
    }

    @Test
    void aStoredLevelKeepsItsRules() throws IOException, BadInputException {
        Document<Match3Board> document =
                Cases.read(new Match3Puzzle(), sample()).document();
        assertThat(document.boards())
                .extracting(Match3Board::rules)
                .containsExactly(
                        new LevelRules(List.of(1, 2, 3, 5), 12, List.of(new Goal(2, 15), new Goal(1, 9))),
                        LevelRules.DEFAULT);
        assertThat(Cases.boardFile(document)).isEqualTo(sample());
    }

    @ParameterizedTest
    @CsvSource({
        "moves 12, moves 0, a move limit",
        "goal 1 9, goal 2 9, more than one goal",
        "colours 1, colours x, a colour"
    })
    void aDamagedRuleIsNamed(String line, String damaged, String cause) throws IOException {
        assertThat(Cases.error(new Match3Puzzle(), sample().replace(line, damaged)))
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1", "0:3", "1:0", "1:3,", "1:3,1:4", "10000:1"})
    void badGoalsAreRefused(String goals) {
        assertThatThrownBy(() -> LevelRulesFormat.parseGoals(goals)).isInstanceOf(BadInputException.class);
    }
}
