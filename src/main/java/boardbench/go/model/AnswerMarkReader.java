package boardbench.go.model;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Reads the marks with which problem collections call a line right or wrong. Comments on wrong lines often mention the
 * correct move, so a word counts only in a clause that is a verdict and nothing else.
 */
final class AnswerMarkReader {
    /** The mark of goproblems.com, which may follow any comment. In capitals throughout, the word may name a side. */
    private static final Pattern RIGHT_MARK = Pattern.compile(
            "(?<![A-Z])(?<!(?i:not|almost|nearly|the|upper|lower|top|bottom)[ -])RIGHT(?! ?[A-Z]*[?])(?! (?:SIDE|CORNER|EDGE))");

    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?。\\n])");

    /** Chinese and Japanese use a space where English has a comma. */
    private static final Pattern CLAUSE_END =
            Pattern.compile("[.!。,、;:()\\[\\]【】\\n–—]| - |(?<=[\\p{IsHan}\\p{IsHiragana}]) ");

    /** A question, a condition, a reservation or a pointer to another move is not a verdict on this one. */
    private static final Pattern NO_VERDICT = Pattern.compile("\\?|^\\s*if\\b|如果|: ?[a-t]\\d{0,2}\\W*$");

    private static final Pattern RESERVATION = Pattern.compile("\\b(?:but|however)\\b|但|しかし");

    private static final String SUBJECT =
            "(?:(?:this|that|it|(?:black |white )?1)(?: move| line| variation)?(?: is|'s) )?(?:(?:also|an?|the) )*";
    private static final String NOUN =
            "(?: (?:answer|move|solution|line|variation|sequence|diagram|one))?(?: too)? ?\\d*";
    private static final String ASIAN_SUBJECT = "(?:[这這]样?|これ[がではも]|[黑黒白흑백] ?1[이은がは]?)? ?也?[是为為]?";
    private static final String ASIAN_ENDING = "(?:[图圖図도]|答案|手順|です|でした|了|입니다|이다)? ?\\d*";

    private static final Pattern RIGHT =
            Pattern.compile(SUBJECT + "(?:correct|right|success|solved|solution|well done|congratulations)" + NOUN + "|"
                    + ASIAN_SUBJECT + "(?:正[解确確]|成功|(?:恭喜你?)?答[对對]|정답|정해|성공)" + ASIAN_ENDING);

    private static final Pattern WRONG = Pattern.compile(SUBJECT
            + "(?:wrong|incorrect|fail(?:s|ed|ure)?|mistake|try again|almost"
            + "|(?:not(?: quite)?|almost|nearly)(?: the)? (?:correct|right|solution))" + NOUN + "|" + ASIAN_SUBJECT
            + "(?:(?:不是?|并?非)正[解确確]|正解では(?:ない|ありません)|失[败敗]|[错錯][误誤]?|不[对對]|間違い|실패|오답|정답이? 아(?:님|닙니다))"
            + ASIAN_ENDING);

    private static final Pattern BLACK_FAILS = Pattern.compile("black fail(?:s|ed)|[黑黒]棋?の?失[败敗]|흑의? ?실패");
    private static final Pattern WHITE_FAILS = Pattern.compile("white fail(?:s|ed)|白棋?の?失[败敗]|백의? ?실패");

    private AnswerMarkReader() {}

    /** Returns what a node itself says about the play of the solver, who has the first move of the problem. */
    static Correctness read(GameNode node, StoneColour solver) {
        Move move = node.move();
        boolean solversMove = move != null && move.colour() == solver;
        if (node.has("WV") || (solversMove && node.has("BM"))) {
            return Correctness.WRONG;
        }
        Correctness inWords = readText(node.name() + "\n" + node.text("C"), solver);
        if (inWords != Correctness.UNKNOWN) {
            return inWords;
        }
        if (node.has("G" + solver.opponent().letter())) {
            return Correctness.WRONG;
        }
        return node.has("G" + solver.letter()) || (solversMove && node.has("TE"))
                ? Correctness.RIGHT
                : Correctness.UNKNOWN;
    }

    /** Returns the first verdict in a text. */
    private static Correctness readText(String written, StoneColour solver) {
        String text = Normalizer.normalize(written, Normalizer.Form.NFKC)
                .replace('’', '\'')
                .strip();
        Pattern solverFails = solver == StoneColour.BLACK ? BLACK_FAILS : WHITE_FAILS;
        for (String sentence : SENTENCE_END.split(text.toLowerCase(Locale.ROOT), -1)) {
            if (NO_VERDICT.matcher(sentence).find()) {
                continue;
            }
            for (String part : CLAUSE_END.split(sentence, -1)) {
                String clause = part.strip();
                if (WRONG.matcher(clause).matches()
                        || solverFails.matcher(clause).matches()) {
                    return Correctness.WRONG;
                }
                if (RIGHT.matcher(clause).matches()
                        && !RESERVATION.matcher(sentence).find()) {
                    return Correctness.RIGHT;
                }
            }
        }
        return text.lines().anyMatch(line -> line.strip().equals("+"))
                        || RIGHT_MARK.matcher(text).find()
                ? Correctness.RIGHT
                : Correctness.UNKNOWN;
    }
}
