package boardbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class Match3CommandsTest {
    /** One move clears four 1s from this row with the probability 4/21, which PlaytestTest works out by hand. */
    private static CommandResult playtest(String options) {
        return CommandResult.of("1 1 2 1", (Object[]) ("analyze match3 - " + options).split(" "));
    }

    @Test
    void aPlaytestReportsEachPlayersWinRateAndRepeatsWithItsSeed() {
        String options = "--playtest --move-limit 1 --goal 1:4 --games 2000 --json --seed ";
        CommandResult result = playtest(options + 7);
        assertThat(result.exit()).isZero();
        for (String player : List.of("random", "greedy", "planner")) {
            Matcher figures = Pattern.compile(
                            "\"" + player + "\":\\{\"games\":2000,\"complete\":true,\"winRate\":([\\d.]+)")
                    .matcher(result.out());
            assertThat(figures.find()).as(result.out()).isTrue();
            assertThat(Double.parseDouble(figures.group(1))).isCloseTo(4.0 / 21, within(0.035));
        }
        assertThat(playtest(options + 7)).isEqualTo(result);
        assertThat(playtest(options + 8).out()).isNotEqualTo(result.out());
    }

    @Test
    void aGoalThatTheOnlySwapMeetsIsAlwaysWon() {
        assertThat(playtest("--playtest --move-limit 1 --goal 1:3 --games 20")
                        .out()
                        .lines())
                .filteredOn(line -> line.contains("100.0%"))
                .hasSize(3);
    }

    @Test
    void thePlaytestsOptionsAreRefusedWithoutIt() {
        CommandResult result = playtest("--games 5");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("--games", "--playtest");
    }
}
