package boardbench.grading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes off the words with which a program asks for its input. An output that begins with values has none. */
final class PromptStripper {
    private static final int LONGEST = 2000;

    private static final Pattern LINE = Pattern.compile("[^\\n]*[^\\s][^\\n]*");
    private static final String WORD = "[A-Za-z][a-z]|\\p{IsIdeographic}|\\p{IsHangul}|\\p{IsCyrillic}";

    /** A line with a word, a variable's name, or a rule. */
    private static final Pattern PROSE = Pattern.compile(WORD + "|^\\s*[A-Za-z]\\s*[=:]|^\\s*[-=*]{3}");

    /** The mark after which a program waits, if no word follows it. */
    private static final Pattern MARK = Pattern.compile("[:：?？>=](?!.*(?:[:：?？>=]|" + WORD + "))");

    private static final Pattern NUMBERS = Pattern.compile("(?:-?\\d|[#\\[])[-\\d\\s#\\[\\],]*+$");

    private PromptStripper() {}

    /** What is most likely the answer: all from the first value on. */
    static String strip(String output) {
        return readings(output).findFirst().orElse(output);
    }

    /**
     * What may be left without the prompts, the likeliest first. The others allow for a number that ends a prompt, and
     * for typed input between prompts.
     */
    static Stream<String> readings(String output) {
        int first = -1;
        int firstLineEnd = -1;
        int last = -1;
        int lastLineEnd = -1;
        boolean valuesSeen = false;
        for (Matcher line = LINE.matcher(output.substring(0, Math.min(output.length(), LONGEST))); line.find(); ) {
            if (!PROSE.matcher(line.group()).find()) {
                valuesSeen = true;
                continue;
            }
            last = line.start() + endOfWords(line.group());
            lastLineEnd = line.end();
            if (!valuesSeen) {
                first = last;
                firstLineEnd = lastLineEnd;
                valuesSeen = !output.substring(last, lastLineEnd).isBlank();
            }
        }
        return first < 0
                ? Stream.empty()
                : Stream.of(first, firstLineEnd, last, lastLineEnd)
                        .distinct()
                        .map(start -> output.substring(start).replaceFirst("\\A(?: *+\\n)++", ""))
                        .filter(rest -> !rest.isBlank());
    }

    private static int endOfWords(String line) {
        Matcher mark = MARK.matcher(line);
        Matcher numbers = NUMBERS.matcher(line);
        return mark.find() ? mark.end() : numbers.find() ? numbers.start() : line.length();
    }
}
