package boardbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FileNameComparatorTest {
    private static final List<String> IN_ORDER = List.of(
            "01.sgf",
            "1.sgf",
            "2.sgf",
            "３.sgf",
            "10.sgf",
            "99999999999999999999.sgf",
            "100000000000000000000.sgf",
            "Ann",
            "ann",
            "book/9.sgf",
            "book/10.sgf",
            "book 2/1.sgf",
            "book 10/1.sgf",
            "Carl",
            "p1-2",
            "p1-10",
            "p2-1");

    @Test
    void everyPairIsInOrder() {
        for (int i = 0; i < IN_ORDER.size(); i++) {
            for (int j = 0; j < IN_ORDER.size(); j++) {
                assertThat(Integer.signum(FileNameComparator.INSTANCE.compare(IN_ORDER.get(i), IN_ORDER.get(j))))
                        .as("%s and %s", IN_ORDER.get(i), IN_ORDER.get(j))
                        .isEqualTo(Integer.compare(i, j));
            }
        }
    }
}
