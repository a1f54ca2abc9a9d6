package boardbench.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What the launcher's shell appends to standard error once the program has ended. It covers what happens too quickly to
 * be seen while the program runs.
 *
 * @param errorOutput the program's own standard error
 */
public record UsageReport(String errorOutput, ResourceUsage usage) {
    /** The format in which GNU time, where it is installed, prints the peak of resident memory. */
    static final String PEAK_FORMAT = "boardbench-peak %M";

    private static final String TIME = "(\\d{1,6})m(\\d{1,2}(?:[.,]\\d+)?)s";
    private static final Pattern REPORT = Pattern.compile("(?:boardbench-peak (\\d{1,12})\\n)?"
            + "boardbench-usage (\\d{1,6}) (\\d+)\\n.*\\n" + TIME + " " + TIME + "\\n?");

    /**
     * The end of a script that has the program's exit code in {@code $status}.
     *
     * @param processes an expression for the number of processes that are left
     * @param writeStatus an expression that is 0 unless the program's folder is full
     */
    static String script(String processes, String writeStatus) {
        return "echo boardbench-usage " + processes + " " + writeStatus + " >&2; times >&2; exit $status";
    }

    /** The last report counts, since a program could print one itself. It is found before the text is decoded. */
    public static UsageReport parse(byte[] errorOutput) {
        MatchResult report = REPORT.matcher(new String(errorOutput, ISO_8859_1))
                .results()
                .reduce((first, later) -> later)
                .orElse(null);
        if (report == null) {
            return new UsageReport(ProcessResult.decodeOutput(errorOutput), ResourceUsage.NONE);
        }
        return new UsageReport(
                ProcessResult.decodeOutput(Arrays.copyOf(errorOutput, report.start())),
                new ResourceUsage(
                        time(report, 4).plus(time(report, 6)),
                        Long.parseLong(Objects.requireNonNullElse(report.group(1), "0")),
                        Integer.parseInt(report.group(2)),
                        0,
                        !report.group(3).equals("0"),
                        false));
    }

    private static Duration time(MatchResult report, int group) {
        double seconds = Double.parseDouble(report.group(group + 1).replace(',', '.'));
        return Duration.ofMinutes(Long.parseLong(report.group(group))).plusMillis(Math.round(1000 * seconds));
    }
}
