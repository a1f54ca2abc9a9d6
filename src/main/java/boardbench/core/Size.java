package boardbench.core;

import boardbench.i18n.Message;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many rows and columns a board has. */
public record Size(int rows, int columns) {
    /** Reads {@code N} or {@code ROWSxCOLUMNS}. */
    public static Optional<Size> parse(String text) {
        Matcher sides =
                Pattern.compile("([1-9]\\d{0,8})(?:[xX×*]([1-9]\\d{0,8}))?").matcher(text);
        if (!sides.matches()) {
            return Optional.empty();
        }
        int rows = Integer.parseInt(sides.group(1));
        return Optional.of(new Size(rows, sides.group(2) == null ? rows : Integer.parseInt(sides.group(2))));
    }

    /** Throws if either side is longer than {@code maxSide}. */
    public void requireMaxSide(int maxSide) throws BadInputException {
        if (Math.max(rows, columns) > maxSide) {
            throw new BadInputException(Message.of("core.size.tooLarge", rows, columns, maxSide));
        }
    }
}
