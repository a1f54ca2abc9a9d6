package boardbench.puzzle;

import boardbench.option.Option;
import boardbench.option.OptionValues;
import java.util.List;

/** A puzzle whose boards the {@code convert} command can rotate, flip or otherwise change. */
public interface TransformablePuzzle<B> extends Puzzle<B> {
    List<Option<?>> transformOptions();

    B transform(B board, OptionValues options);
}
