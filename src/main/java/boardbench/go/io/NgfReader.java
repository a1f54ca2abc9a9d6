package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.go.model.Game;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads WBaduk's NGF format: header lines in a fixed order, and then a {@code PM} line for each move. */
final class NgfReader {
    private static final Pattern MOVE = Pattern.compile("^[ \\t]*PM..([BW])([A-Z])([A-Z])", Pattern.MULTILINE);

    /** Matches the start of a comment of the older format, with its move's number. The comments follow the moves. */
    private static final Pattern COMMENT_START = Pattern.compile("ID[A-Z]\\[(\\d+)]");

    private static final String COMMENT_END = "[EndTxt]";

    /** An index beyond any header, for a field that a format lacks. */
    private static final int NO_LINE = Integer.MAX_VALUE;

    /**
     * The indices of the header lines that hold the size, White, Black, handicap, komi, date, result and move count.
     */
    private static final int[] HEADER_INDICES = {1, 2, 3, 5, 7, 8, 10, 11};

    /** The same indices for the older format, whose header lines start with {@code GI}. It has no result. */
    private static final int[] OLD_HEADER_INDICES = {6, 1, 2, 7, 9, 5, NO_LINE, 10};

    private static final int HEADER_LINES = 12;
    private static final Pattern NAME_AND_RANK =
            Pattern.compile("(.*?)\\s+\\(?(\\d\\d?\\p{L}{1,3}[*?]?|\\S{1,3}[段단级級급])\\)?");

    private NgfReader() {}

    static boolean matches(String text) {
        return text.contains("PMAB") && MOVE.matcher(text).find();
    }

    static Game read(String text, RepairLog repairs) throws BadInputException {
        List<String> lines = text.lines().map(String::strip).toList();
        List<String> linesBeforeMoves = lines.stream()
                .takeWhile(line -> !MOVE.matcher(line).lookingAt())
                .toList();
        List<String> oldHeader = linesBeforeMoves.stream()
                .filter(line -> line.startsWith("GI"))
                .map(line -> line.substring(2))
                .toList();
        boolean oldFormat = oldHeader.size() >= 5;
        List<String> header = oldFormat ? oldHeader : alignHeader(linesBeforeMoves);
        List<String> fields = IntStream.of(oldFormat ? OLD_HEADER_INDICES : HEADER_INDICES)
                .mapToObj(at -> at < header.size() ? header.get(at) : "")
                .toList();
        ImportedGameBuilder game = new ImportedGameBuilder(fields.get(0), repairs);
        game.setInfo("EV", header.isEmpty() ? "" : header.get(0));
        game.setPlayer(StoneColour.WHITE, fields.get(1), NAME_AND_RANK);
        game.setPlayer(StoneColour.BLACK, fields.get(2), NAME_AND_RANK);
        int handicap = ImportedGameBuilder.parseNumber(fields.get(3));
        game.placeHandicap(handicap);
        // An even game's komi is written without its half point.
        game.setInfo(
                "KM",
                fields.get(4) + (handicap <= 0 && ImportedGameBuilder.parseNumber(fields.get(4)) > 0 ? ".5" : ""));
        game.setDate(fields.get(5));
        game.setInfo("RE", fields.get(6));
        for (int i = linesBeforeMoves.size(); i < lines.size(); i++) {
            Matcher move = MOVE.matcher(lines.get(i));
            Matcher comment = COMMENT_START.matcher(lines.get(i));
            if (move.lookingAt()) {
                readMove(move, i + 1, game);
            } else if (comment.lookingAt()) {
                StringBuilder words = new StringBuilder(lines.get(i).substring(comment.end()));
                while (!lines.get(i).endsWith(COMMENT_END) && i + 1 < lines.size()) {
                    words.append('\n').append(lines.get(++i));
                }
                game.addComment(
                        game.nodeOfMove(comment.group(1)),
                        words.toString().replace(COMMENT_END, "").strip());
            } else if (!lines.get(i).matches("GI\\d*")) {
                // A GI line here only counts the comments.
                repairs.addSkippedLine(i + 1, lines.get(i));
            }
        }
        game.checkMoveCount(fields.get(7));
        return game.build();
    }

    private static void readMove(Matcher move, int line, ImportedGameBuilder game) throws BadInputException {
        StoneColour colour = move.group(1).equals("B") ? StoneColour.BLACK : StoneColour.WHITE;
        int column = move.group(2).charAt(0) - 'B';
        int row = move.group(3).charAt(0) - 'B';
        // The point AA is a pass.
        game.add(row < 0 && column < 0 ? Move.pass(colour) : game.checkedMove(colour, row, column, line));
    }

    /**
     * Removes any title above the header. Also removes blank lines, unless the header would then be too short, which
     * means that the blank lines are empty fields.
     */
    private static List<String> alignHeader(List<String> lines) {
        List<String> nonEmpty =
                skipTitle(lines.stream().filter(line -> !line.isEmpty()).toList());
        return nonEmpty.size() >= HEADER_LINES ? nonEmpty : skipTitle(lines);
    }

    /**
     * Drops the lines above the event name. The event name is the line before the board size, which is the first
     * number.
     */
    private static List<String> skipTitle(List<String> lines) {
        int size = (int) lines.stream()
                .takeWhile(line -> ImportedGameBuilder.parseNumber(line) < 0)
                .count();
        return size < 2 || size == lines.size() ? lines : lines.subList(size - 1, lines.size());
    }
}
