package boardbench.go.files;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.go.record.Game;
import boardbench.go.record.Move;
import boardbench.go.record.SgfProperty;
import boardbench.go.record.Stone;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Pandanet's UGF and UGI: sections as in an INI file, with the game in {@code [Data]} and a review's variations after it. */
final class Ugf {
    private static final Pattern START = Pattern.compile(Transcript.TITLE + "\\[Header]", Pattern.CASE_INSENSITIVE);

    private final List<String> lines;
    private final Map<String, String> header = new HashMap<>();
    private final Transcript game;

    /** The nodes of a review by their numbers in the file. */
    private final Map<Integer, Integer> reviewed = new HashMap<>();

    private Ugf(String text, Repairs repairs) throws BadInputException {
        lines = text.replace("\uFEFF", "").lines().map(String::strip).toList();
        for (int i : section("Header")) {
            String[] entry = lines.get(i).split("=", 2);
            header.put(entry[0].strip().toLowerCase(Locale.ROOT), entry[entry.length - 1]);
        }
        game = new Transcript(header("size", 0), repairs);
    }

    static boolean isOne(String text) {
        return START.matcher(text).lookingAt();
    }

    static Game read(String text, Repairs repairs) throws BadInputException {
        Ugf file = new Ugf(text, repairs);
        if (file.lines.stream().noneMatch("[Data]"::equalsIgnoreCase)) {
            throw new BadInputException(Message.of("board.read.cutShort", Message.of("board.quoted", "[Data]")));
        }
        file.readInformation();
        file.readMoves(repairs);
        file.readReview();
        file.readComments();
        return file.game.game();
    }

    private void readInformation() {
        game.note("PB", header("playerb", 0));
        game.note("BR", header("playerb", 1));
        game.note("PW", header("playerw", 0));
        game.note("WR", header("playerw", 1));
        game.note("EV", header("title", 1));
        game.note("PC", header("place", 0));
        game.noteDate(header("date", 0));
        game.note("HA", Transcript.number(header("hdcp", 0)) > 1 ? header("hdcp", 0) : "");
        game.note("KM", header("hdcp", 1));
        String margin = header("winner", 1).equals("C") ? "R" : header("winner", 1);
        game.note("RE", header("winner", 0).matches("[BW]") ? header("winner", 0) + "+" + margin : "");
        game.note("CP", header.getOrDefault("copyright", ""));
    }

    private void readMoves(Repairs repairs) throws BadInputException {
        for (int i : section("Data")) {
            String[] row = lines.get(i).split("\\s*,\\s*", -1);
            if (row.length < 3 || !row[0].matches("[A-Z]{2}") || !row[1].matches("[BW].*")) {
                repairs.add(() -> i + 1, "go.repair.junk", Line.quote(lines.get(i)));
                continue;
            }
            Stone stone = row[1].startsWith("B") ? Stone.BLACK : Stone.WHITE;
            if (row[2].equals("0")) {
                game.setUp(stone, row(row[0].charAt(1) - 'A'), row[0].charAt(0) - 'A');
            } else if (row[0].equals("YA")) {
                game.pass(stone);
            } else {
                game.play(stone, row(row[0].charAt(1) - 'A'), row[0].charAt(0) - 'A', i + 1);
            }
        }
    }

    /** A review repeats the main line, whose nodes are there already, with its variations nested in it. */
    private void readReview() throws BadInputException {
        int mainLine = game.tree().count();
        Deque<Integer> forks = new ArrayDeque<>();
        int last = 0;
        for (int i : section("ReviewNode")) {
            String[] row = lines.get(i).split(",", -1);
            if (row[0].equals("VARIATION")) {
                forks.push(last);
            } else if (row[0].equals("VARIATIONEND") && !forks.isEmpty()) {
                last = forks.pop();
            } else if (row[0].equals("NODE") && row.length > 4) {
                if (row[2].equals("1") || row[2].equals("2")) {
                    Move move = game.move(
                            row[2].equals("1") ? Stone.BLACK : Stone.WHITE,
                            row(Transcript.number(row[4]) - 1),
                            Transcript.number(row[3]) - 1);
                    last = forks.isEmpty()
                            ? Math.min(last + 1, mainLine - 1)
                            : game.tree().add(last, move, List.of());
                }
                reviewed.put(Transcript.number(row[1]), last);
            }
        }
    }

    private void readComments() {
        Map<Integer, StringJoiner> comments = new HashMap<>();
        Integer node = null;
        for (int i : section("ReviewComment")) {
            String line = lines.get(i);
            if (line.startsWith(".Comment,")) {
                node = reviewed.get(Transcript.number(line.substring(line.indexOf(',') + 1)));
            } else if (node != null) {
                comments.computeIfAbsent(node, none -> new StringJoiner("\n")).add(line);
            }
        }
        comments.forEach((index, text) -> game.tree().annotate(index, SgfProperty.ofText("C", text.toString())));
    }

    private int row(int y) {
        return header("coordinatetype", 0).equalsIgnoreCase("IGS") ? game.side() - 1 - y : y;
    }

    /** One of the comma-separated parts of a header's value. */
    private String header(String key, int part) {
        String[] parts = header.getOrDefault(key, "").split(",", -1);
        return part < parts.length ? parts[part].strip() : "";
    }

    /** The indices of a section's lines that are not empty. */
    private List<Integer> section(String name) {
        return IntStream.range(0, lines.size())
                .dropWhile(i -> !lines.get(i).equalsIgnoreCase("[" + name + "]"))
                .skip(1)
                .takeWhile(i -> !lines.get(i).matches("\\[[A-Za-z]+]"))
                .filter(i -> !lines.get(i).isEmpty())
                .boxed()
                .toList();
    }
}
