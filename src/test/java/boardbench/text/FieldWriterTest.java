package boardbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FieldWriterTest {
    @Property(seed = "8", tries = 20)
    void writesWhatJoiningStringsWould(@ForAll Random random) {
        int[] numbers = IntStream.concat(
                        IntStream.of(0, Integer.MIN_VALUE, Integer.MAX_VALUE),
                        IntStream.generate(() -> random.nextInt() >> random.nextInt(32))
                                .limit(20_000))
                .toArray();
        String written = FieldWriter.writeToString(FieldWriter.Separator.SPACE, out -> {
            for (int number : numbers) {
                out.field(number);
            }
            out.endLine();
        });
        assertThat(written).isEqualTo(Cases.text(new int[][] {numbers}));
    }
}
