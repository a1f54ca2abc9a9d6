package boardbench.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.puzzle.AnswerSheet;
import boardbench.puzzle.Finding;
import boardbench.puzzle.Format;
import boardbench.puzzle.Likeness;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on an answer.
 *
 * @param remarks the first fault of a wrong answer; for a right one, what a stricter judge would mind
 */
public record Ruling(
        Verdict.Kind kind, List<Message> remarks, @Nullable AnswerSheet sheet) {
    public static final int MOST_MEBIBYTES = 256;

    /** Judges an answer. With {@code strict}, whatever would earn a remark makes it wrong. */
    public static <B> Ruling on(
            String output, List<B> input, Puzzle<B> puzzle, Format<B> format, boolean strict, Budget budget) {
        String answer = withPlainLineEnds(output);
        Ruling whole = onValues(puzzle.judge().examine(input, format, answer, budget), answer, strict);
        if (whole.kind != Verdict.Kind.IMPOSSIBLE) {
            return whole;
        }
        Ruling after = null;
        for (Iterator<String> readings = Prompt.readings(answer).iterator();
                (after == null || !after.isRight()) && readings.hasNext(); ) {
            String rest = readings.next();
            Ruling ruling = onValues(puzzle.judge().examine(input, format, rest, budget), rest, false);
            after = after == null || ruling.isRight() ? ruling : after;
        }
        if (after == null) {
            return whole;
        }
        Message prompt = Message.of(
                "judge.prompt", Line.quote(answer.strip().lines().findFirst().orElse("")));
        return new Ruling(
                strict ? Verdict.Kind.IMPOSSIBLE : after.kind,
                Stream.concat(after.remarks.stream(), Stream.of(prompt)).toList(),
                after.sheet);
    }

    /** An answer's bytes as text. Garbage is a wrong answer, not a bad input. */
    public static String text(byte[] bytes) {
        try {
            return Text.decode(bytes).content();
        } catch (BadInputException noText) {
            return new String(bytes, UTF_8).replace('\0', '\uFFFD');
        }
    }

    static String withPlainLineEnds(String text) {
        String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
        return bare.indexOf('\r') < 0 ? bare : bare.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static Ruling onValues(Finding finding, String answer, boolean strict) {
        Sink.Content model = finding.model();
        Likeness likeness = model == null ? null : Likeness.of(model, answer);
        boolean onlySpacing = finding.kind() == Finding.Kind.WRONG && likeness != null && likeness.hasSameValues();
        if (!onlySpacing && (finding.kind() == Finding.Kind.WRONG || finding.kind() == Finding.Kind.UNDECIDED)) {
            Message fault = answer.isBlank() ? Message.of("judge.empty") : finding.message();
            return new Ruling(
                    finding.kind() == Finding.Kind.WRONG ? Verdict.Kind.IMPOSSIBLE : Verdict.Kind.UNDECIDED,
                    List.of(fault),
                    finding.sheet());
        }
        Optional<Message> spacing = likeness == null
                ? Optional.empty()
                : likeness.hasSameValues() ? likeness.spacing() : Optional.of(Message.of("judge.layout"));
        List<Message> remarks = new ArrayList<>(
                onlySpacing || finding.message().equals(Finding.RIGHT) ? List.of() : List.of(finding.message()));
        spacing.ifPresent(difference -> remarks.add(Message.of("judge.spacing", difference)));
        boolean rejected = strict && (spacing.isPresent() || finding.kind() == Finding.Kind.VARIANT);
        return new Ruling(
                rejected ? Verdict.Kind.IMPOSSIBLE : Verdict.Kind.SOLVED,
                remarks,
                onlySpacing ? null : finding.sheet());
    }

    public boolean isRight() {
        return kind == Verdict.Kind.SOLVED;
    }

    public Message headline() {
        return Message.of(
                switch (kind) {
                    case SOLVED -> "judge.right";
                    case IMPOSSIBLE -> "judge.wrong";
                    case UNDECIDED -> "puzzle.undecided";
                });
    }
}
