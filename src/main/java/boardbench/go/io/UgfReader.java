package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.go.model.Game;
import boardbench.go.model.GameInfoNormalizer;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads Pandanet's UGF and UGI formats. They have sections like an INI file: {@code [Data]} holds the moves, and {@code
 * [Figure]} and the review sections hold variations and comments.
 */
final class UgfReader {
    private static final Pattern START =
            Pattern.compile(ImportedGameBuilder.TITLE_REGEX + "\\[Header]", Pattern.CASE_INSENSITIVE);

    private static final Pattern SECTION = Pattern.compile(
            "\\[(Header|Remote|Files|Data|Figure|Comment|MessageLine|Review[A-Za-z]+|End)]", Pattern.CASE_INSENSITIVE);
    private static final int MAX_TEAM_SIZE = 9;

    private final List<String> lines;
    private final Map<String, String> header = new HashMap<>();
    private final ImportedGameBuilder game;

    /** Maps the number that the file gives a review node to that node's index in the tree. */
    private final Map<Integer, Integer> nodeIndexByReviewNumber = new HashMap<>();

    private UgfReader(String text, RepairLog repairs) throws BadInputException {
        lines = text.lines().map(String::strip).toList();
        for (int i : section("Header")) {
            String[] entry = lines.get(i).split("=", 2);
            header.put(entry[0].strip().toLowerCase(Locale.ROOT), entry[entry.length - 1]);
        }
        game = new ImportedGameBuilder(header("size", 0), repairs);
    }

    static boolean matches(String text) {
        return START.matcher(text).lookingAt();
    }

    static Game read(String text, RepairLog repairs) throws BadInputException {
        UgfReader file = new UgfReader(text, repairs);
        if (file.lines.stream().noneMatch("[Data]"::equalsIgnoreCase)) {
            throw new BadInputException(Message.of("core.read.cutShort", Message.of("core.quoted", "[Data]")));
        }
        file.readInformation();
        file.readMoves(repairs);
        file.game.checkMoveCount(file.header("moves", 0));
        UgfFigureReader figures = new UgfFigureReader(file.game, file::rowOfY, repairs);
        file.readReview();
        figures.read(file.lines, file.section("Figure"));
        file.readComments();
        return file.game.build();
    }

    private void readInformation() {
        readPlayers("b");
        readPlayers("w");
        game.setInfo("EV", header("title", header("title", 1).isEmpty() ? 0 : 1));
        game.setInfo("RO", header("title", 2));
        game.setInfo("PC", header.getOrDefault("place", ""));
        game.setDate(header("date", 0));
        game.setInfo("HA", ImportedGameBuilder.parseNumber(header("hdcp", 0)) > 1 ? header("hdcp", 0) : "");
        game.setInfo("KM", header.getOrDefault("hdcp", "").replaceFirst("^[^,]*,?", ""));
        game.setInfo(
                "RE",
                result(
                        header("winner", 0),
                        header.getOrDefault("winner", "")
                                .replaceAll("^[^,]*,?|,+$", "")
                                .strip()
                                .toUpperCase(Locale.ROOT)));
        game.setInfo("RU", header("rule", 0).equals("JPN") ? "Japanese" : header("rule", 0));
        game.setInfo("AN", header.getOrDefault("commentator", ""));
        game.setInfo("GC", header.getOrDefault("comment", ""));
        game.setInfo("CP", header.getOrDefault("copyright", ""));
    }

    /** Reads the names and ranks of one side, which may be a team. */
    private void readPlayers(String side) {
        List<String> keys = IntStream.rangeClosed(1, MAX_TEAM_SIZE)
                .mapToObj(n -> Stream.of("player" + side + (n == 1 ? "" : n), "player" + side + n, side + "memb" + n)
                        .filter(key -> !header(key, 0).isEmpty())
                        .findFirst())
                .flatMap(Optional::stream)
                .toList();
        IntFunction<String> joined = part -> keys.stream()
                .map(key -> header(key, part))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" & "));
        game.setInfo(side.equals("b") ? "PB" : "PW", joined.apply(0));
        game.setInfo(side.equals("b") ? "BR" : "WR", joined.apply(1));
    }

    private static String result(String winner, String margin) {
        if (winner.matches("[BW]")) {
            return winner + "+"
                    + (margin.matches("[CFT].*")
                            ? margin.substring(0, 1).replace('C', 'R')
                            : GameInfoNormalizer.komi(margin).orElse(margin));
        }
        if (winner.startsWith("N")) {
            return "Void";
        }
        return winner.equals("D") ? "0" : "";
    }

    private void readMoves(RepairLog repairs) throws BadInputException {
        for (int i : section("Data")) {
            String[] fields = lines.get(i).split("\\s*,\\s*", -1);
            if (!isMove(fields)) {
                repairs.addSkippedLine(i + 1, lines.get(i));
            } else if (fields[2].equals("0")) {
                game.setUp(colour(fields), rowOfY(fields[0].charAt(1) - 'A'), fields[0].charAt(0) - 'A');
            } else if (fields[0].charAt(0) >= 'Y' && game.side() < 25) {
                game.add(Move.pass(fields[1].equals("MK") ? game.nextColour() : colour(fields)));
            } else {
                int row = rowOfY(fields[0].charAt(1) - 'A');
                game.add(game.checkedMove(colour(fields), row, fields[0].charAt(0) - 'A', i + 1));
            }
        }
    }

    /** Whether the fields are those of a move: its point, its player and its number. Number 0 is a setup stone. */
    static boolean isMove(String[] fields) {
        return fields.length >= 3
                && fields[0].matches("[A-Z]{2}")
                && (fields[1].matches("[BW].*") || (fields[1].equals("MK") && fields[0].charAt(0) >= 'Y'));
    }

    static StoneColour colour(String[] fields) {
        return fields[1].startsWith("B") ? StoneColour.BLACK : StoneColour.WHITE;
    }

    /** Adds the review's variations. The review also repeats the main line, whose nodes are already in the tree. */
    private void readReview() throws BadInputException {
        int mainLine = game.tree().count();
        Deque<Integer> branchPoints = new ArrayDeque<>();
        int last = 0;
        for (int i : section("ReviewNode")) {
            String[] fields = lines.get(i).split(",", -1);
            if (fields[0].equals("VARIATION")) {
                branchPoints.push(last);
            } else if (fields[0].equals("VARIATIONEND") && !branchPoints.isEmpty()) {
                last = branchPoints.pop();
            } else if (fields[0].equals("NODE") && fields.length > 4) {
                if (fields[2].equals("1") || fields[2].equals("2")) {
                    Move move = game.move(
                            fields[2].equals("1") ? StoneColour.BLACK : StoneColour.WHITE,
                            rowOfY(ImportedGameBuilder.parseNumber(fields[4]) - 1),
                            ImportedGameBuilder.parseNumber(fields[3]) - 1);
                    last = branchPoints.isEmpty()
                            ? Math.min(last + 1, mainLine - 1)
                            : game.addVariation(last, move, List.of());
                }
                nodeIndexByReviewNumber.put(ImportedGameBuilder.parseNumber(fields[1]), last);
            }
        }
    }

    private void readComments() {
        Integer node = null;
        for (int i : section("ReviewComment")) {
            String line = lines.get(i);
            if (line.startsWith(".Comment,")) {
                node = nodeIndexByReviewNumber.get(
                        ImportedGameBuilder.parseNumber(line.substring(line.indexOf(',') + 1)));
            } else if (node != null) {
                game.addComment(node, line);
            }
        }
    }

    /** Converts a y coordinate to a row. With IGS coordinates, y counts from the bottom. */
    private int rowOfY(int y) {
        return header("coordinatetype", 0).equalsIgnoreCase("IGS") ? game.side() - 1 - y : y;
    }

    /** Returns one of the comma-separated parts of a header value, or an empty string if it is missing. */
    private String header(String key, int part) {
        String[] parts = header.getOrDefault(key, "").split(",", -1);
        return part < parts.length ? parts[part].strip() : "";
    }

    /** Returns the indices of a section's non-empty lines. */
    private List<Integer> section(String name) {
        return IntStream.range(0, lines.size())
                .dropWhile(i -> !lines.get(i).equalsIgnoreCase("[" + name + "]"))
                .skip(1)
                .takeWhile(i -> !SECTION.matcher(lines.get(i)).matches())
                .filter(i -> !lines.get(i).isEmpty())
                .boxed()
                .toList();
    }
}
