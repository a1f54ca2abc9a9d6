package boardbench.go.files;

import boardbench.board.BadInputException;
import boardbench.go.record.Game;
import boardbench.go.record.Stone;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** WBaduk's format: header lines in a fixed order, and a {@code PM} line for each move. */
final class Ngf {
    private static final Pattern MOVE = Pattern.compile("^[ \\t]*PM..([BW])([A-Z])([A-Z])", Pattern.MULTILINE);

    /** The header line of the size, White, Black, the handicap, the komi, the date, the result and the count of moves. */
    private static final int[] USUAL = {1, 2, 3, 5, 7, 8, 10, 11};

    /** The same in the older form, whose lines start with {@code GI}. */
    private static final int[] OLDER = {6, 1, 2, 7, 9, 5, 99, 10};

    private Ngf() {}

    static boolean isOne(String text) {
        return text.contains("PMAB") && MOVE.matcher(text).find();
    }

    static Game read(String text, Repairs repairs) throws BadInputException {
        List<String> lines =
                text.replace("\uFEFF", "").lines().map(String::strip).toList();
        boolean older = lines.stream().limit(5).allMatch(line -> line.startsWith("GI"));
        List<String> header = lines.stream()
                .takeWhile(line -> !MOVE.matcher(line).lookingAt())
                .map(line -> older ? line.replaceFirst("^GI", "") : line)
                .toList();
        List<String> fields = IntStream.of(older ? OLDER : USUAL)
                .mapToObj(at -> at < header.size() ? header.get(at) : "")
                .toList();
        Transcript game = new Transcript(fields.get(0), repairs);
        game.note("EV", header.isEmpty() ? "" : header.get(0));
        game.notePlayer(Stone.WHITE, fields.get(1));
        game.notePlayer(Stone.BLACK, fields.get(2));
        int handicap = Transcript.number(fields.get(3));
        game.handicap(handicap);
        // An even game's komi is written without its half point.
        game.note("KM", fields.get(4) + (handicap <= 0 && Transcript.number(fields.get(4)) > 0 ? ".5" : ""));
        game.noteDate(fields.get(5));
        game.note("RE", fields.get(6));
        for (int i = header.size(); i < lines.size(); i++) {
            Matcher move = MOVE.matcher(lines.get(i));
            if (!move.lookingAt()) {
                continue;
            }
            Stone stone = move.group(1).equals("B") ? Stone.BLACK : Stone.WHITE;
            if (move.group(2).equals("A") && move.group(3).equals("A")) {
                game.pass(stone);
            } else {
                game.play(stone, move.group(3).charAt(0) - 'B', move.group(2).charAt(0) - 'B', i + 1);
            }
        }
        if (game.tree().count() - 1 < Transcript.number(fields.get(7))) {
            repairs.add(lines::size, "go.repair.cutShort");
        }
        return game.game();
    }
}
