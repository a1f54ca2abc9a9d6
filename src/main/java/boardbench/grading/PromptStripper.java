package boardbench.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Removes prompts such as "Enter the size:" from the start of a program's output. */
final class PromptStripper {
    private static final int MAX_SCANNED_CHARACTERS = 2000;

    private static final Pattern NON_BLANK_LINE = Pattern.compile("[^\\n]*[^\\s][^\\n]*");
    private static final String WORD = "[A-Za-z][a-z]|\\p{IsIdeographic}|\\p{IsHangul}|\\p{IsCyrillic}";

    /** A line that contains a word, starts with a variable such as {@code n =}, or is a divider such as {@code ---}. */
    private static final Pattern PROMPT_LINE = Pattern.compile(WORD + "|^\\s*[A-Za-z]\\s*[=:]|^\\s*[-=*]{3}");

    /** The punctuation that ends a prompt: the last such character of the line, with no word after it. */
    private static final Pattern PROMPT_END = Pattern.compile("[:：?？>=](?!.*(?:[:：?？>=]|" + WORD + "))");

    private static final Pattern TRAILING_NUMBERS = Pattern.compile("(?:-?\\d|[#\\[])[-\\d\\s#\\[\\],]*+$");

    private PromptStripper() {}

    /** Returns the most likely answer: everything from the first value on. */
    static String strip(String output) {
        return possibleAnswers(output).findFirst().orElse(output);
    }

    /**
     * Returns the possible answers once the prompts are removed, the most likely first. The later ones allow for a
     * prompt that ends with a number, and for echoed input between prompts. Empty if there is no prompt.
     */
    static Stream<String> possibleAnswers(String output) {
        int firstPromptEnd = -1;
        int firstLineEnd = -1;
        int lastPromptEnd = -1;
        int lastLineEnd = -1;
        boolean valuesSeen = false;
        List<Integer> lineEnds = new ArrayList<>();
        for (Matcher line =
                        NON_BLANK_LINE.matcher(output.substring(0, Math.min(output.length(), MAX_SCANNED_CHARACTERS)));
                line.find(); ) {
            if (!PROMPT_LINE.matcher(line.group()).find()) {
                valuesSeen = true;
                continue;
            }
            lastPromptEnd = line.start() + endOfPrompt(line.group());
            lastLineEnd = line.end();
            lineEnds.add(lastLineEnd);
            if (!valuesSeen) {
                firstPromptEnd = lastPromptEnd;
                firstLineEnd = lastLineEnd;
                valuesSeen = !output.substring(lastPromptEnd, lastLineEnd).isBlank();
            }
        }
        return firstPromptEnd < 0
                ? Stream.empty()
                : Stream.concat(
                                Stream.of(firstPromptEnd, firstLineEnd, lastPromptEnd, lastLineEnd),
                                lineEnds.stream().limit(8))
                        .distinct()
                        .map(start -> output.substring(start).replaceFirst("\\A(?: *+\\n)++", ""))
                        .filter(rest -> !rest.isBlank());
    }

    private static int endOfPrompt(String line) {
        Matcher promptEnd = PROMPT_END.matcher(line);
        Matcher numbers = TRAILING_NUMBERS.matcher(line);
        if (promptEnd.find()) {
            return promptEnd.end();
        }
        return numbers.find() ? numbers.start() : line.length();
    }
}
