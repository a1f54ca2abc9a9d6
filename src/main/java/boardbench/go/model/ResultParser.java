package boardbench.go.model;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a result in words, such as {@code White resigns. Black wins}, {@code 黑中盘胜} or {@code 백 3집반 승}. The text is a
 * series of clauses, each a colour and what that player did. Every word must be known, and all clauses must agree.
 */
final class ResultParser {
    private static final Pattern DRAW = Pattern.compile("(?:draw|jigo|tie|持碁|ジゴ|和棋|和局|무승부|0)[.!]?");
    private static final Pattern VOID = Pattern.compile("(?:void|no result|無勝負|无胜负|打ち?掛け?)[.!]?");

    /** The length of the game is no margin, and the record's moves say the same. */
    private static final Pattern MOVE_COUNT =
            Pattern.compile("^共?\\d+ ?(?:手完?|수 ?끝?|moves)[ ,.]*| (?:after|in) \\d+ moves[.!]?$");

    private static final Pattern CLAUSE_START = Pattern.compile("(?=\\b(?:black|white)\\b|[黑黒흑白백])");
    private static final Pattern COLOUR = Pattern.compile("(black\\b|b\\b|[黑黒흑][棋方番]?)|white\\b|w\\b|[白백][棋方番]?");

    /** The words of a clause. The first that matches counts. */
    private enum Word {
        WINS("", "\\+|wins?\\b|won\\b|[胜勝][ち利]?|승리?"),
        LOSES("", "loses?\\b|lost\\b|[负負]け?|패배?"),
        RESIGNS("R", "resign(?:s|ed)\\b|[认認][输輸]|投了"),
        RUNS_OUT_OF_TIME("T", "r[au]ns? out of time\\b|timed out\\b|超[时時]|時間切れ"),
        FORFEITS("F", "forfeit(?:s|ed)\\b"),
        RESIGNATION("R", "(?:resignation|resign|res|r)\\b|中[盘盤]|中押し?|불계"),
        TIME("T", "(?:time ?out|time|t)\\b|[时時][间間]|시간"),
        FORFEIT("F", "(?:forfeit|default|f)\\b|反[则則]|不[战戰戦]|반칙|기권"),
        BY("", "by\\b"),
        FILLER("", "(?:on|and|the game)\\b|[ !;:、。]|[.,](?!\\d)");

        private final String reason;
        private final Pattern pattern;

        Word(String reason, String regex) {
            this.reason = reason;
            pattern = Pattern.compile(regex);
        }
    }

    private final Set<StoneColour> winners = EnumSet.noneOf(StoneColour.class);
    private final Set<String> margins = new HashSet<>();

    private ResultParser() {}

    /** Returns the result in SGF's form, or nothing unless the whole text, which is in lower case, is understood. */
    static Optional<String> parse(String text) {
        String clauses = MOVE_COUNT.matcher(text).replaceAll("");
        if (DRAW.matcher(clauses).matches()) {
            return Optional.of("0");
        }
        if (VOID.matcher(clauses).matches()) {
            return Optional.of("Void");
        }
        ResultParser result = new ResultParser();
        return CLAUSE_START.splitAsStream(clauses).allMatch(result::readClause)
                        && result.winners.size() == 1
                        && result.margins.size() <= 1
                ? Optional.of(result.winners.iterator().next().letter() + "+" + String.join("", result.margins))
                : Optional.empty();
    }

    /** Notes the winner and the margin that a clause gives, and returns whether all of it was understood. */
    private boolean readClause(String clause) {
        Matcher matcher = COLOUR.matcher(clause);
        if (!matcher.lookingAt()) {
            return false;
        }
        StoneColour player = matcher.group(1) == null ? StoneColour.WHITE : StoneColour.BLACK;
        Set<Word> words = EnumSet.noneOf(Word.class);
        for (int next = matcher.end(); next < clause.length(); next = matcher.end()) {
            matcher.region(next, clause.length());
            if (!readWord(matcher, words) && !readMargin(matcher)) {
                return false;
            }
        }
        boolean gaveUp =
                words.contains(Word.RESIGNS) || words.contains(Word.RUNS_OUT_OF_TIME) || words.contains(Word.FORFEITS);
        boolean lost = words.contains(Word.LOSES) || (gaveUp && !words.contains(Word.WINS));
        // "Black by 3.5" says that Black won.
        boolean won = words.contains(Word.WINS) || (words.contains(Word.BY) && !lost);
        winners.add(won ? player : player.opponent());
        return won != lost;
    }

    private boolean readWord(Matcher matcher, Set<Word> words) {
        for (Word word : Word.values()) {
            if (matcher.usePattern(word.pattern).lookingAt()) {
                if (!word.reason.isEmpty()) {
                    margins.add(word.reason);
                }
                // A second plus, as in W+5+, means "or more".
                return words.add(word) || word != Word.WINS;
            }
        }
        return false;
    }

    private boolean readMargin(Matcher matcher) {
        Optional<String> points = matcher.usePattern(PointsParser.AMOUNT).lookingAt()
                ? PointsParser.parse(matcher.group()).map(PointsParser::format)
                : Optional.empty();
        points.ifPresent(margins::add);
        return points.isPresent();
    }
}
