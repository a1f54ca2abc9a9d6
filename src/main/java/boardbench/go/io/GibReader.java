package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.go.model.Game;
import boardbench.go.model.GameInfoNormalizer;
import boardbench.go.model.StoneColour;
import boardbench.text.TokenizedLine;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Tygem's GIB format: a header of {@code \[KEY=value\]} fields, and then one line for each move. */
final class GibReader {
    private static final Pattern START = Pattern.compile(ImportedGameBuilder.TITLE_REGEX + "\\\\[HG]S\\s");

    private static final Pattern NAME_AND_RANK = Pattern.compile("(.*?)\\s*\\(([^()]*)\\)");

    private GibReader() {}

    static boolean matches(String text) {
        return START.matcher(text).lookingAt();
    }

    static Game read(String text, RepairLog repairs) throws BadInputException {
        String main = field(text, "GAMEINFOMAIN");
        String sub = field(text, "GAMEINFOSUB");
        ImportedGameBuilder game = new ImportedGameBuilder(part(main, "LINE"), repairs);
        for (StoneColour stone : StoneColour.values()) {
            String name = field(text, stone == StoneColour.BLACK ? "GAMEBLACKNAME" : "GAMEWHITENAME");
            String letter = stone.letter();
            game.setPlayer(
                    stone,
                    name.isBlank() ? part(field(text, letter + "USERINFO"), letter + "NICK") : name,
                    NAME_AND_RANK);
        }
        String tag = field(text, "GAMETAG");
        game.setInfo("GN", firstPresent(part(sub, "GNAME"), field(text, "GAMENAME")));
        game.setInfo("PC", firstPresent(part(sub, "GPLC"), field(text, "GAMEPLACE")));
        game.setDate(firstPresent(part(sub, "GDATE"), field(text, "GAMEDATE"), tagPart(tag, 'C')));
        game.setInfo("KM", tenths(firstPresent(part(main, "GONGJE"), field(text, "GAMEGONGJE"), tagPart(tag, 'G'))));
        game.setInfo(
                "RE",
                firstPresent(
                        result(part(main, "GRLT"), part(main, "ZIPSU")),
                        result(tagPart(tag, 'W'), tagPart(tag, 'Z')),
                        GameInfoNormalizer.result(field(text, "GAMERESULT")).orElse("")));
        String[] lines = text.split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            readLine(lines[i].strip(), i + 1, game, repairs);
        }
        if (!text.contains("\\GE")) {
            repairs.add(() -> lines.length, "go.repair.cutShort");
        }
        return game.build();
    }

    /** Reads one line of the game: INI gives the handicap, SKI is a pass, and STO is a stone. */
    private static void readLine(String line, int number, ImportedGameBuilder game, RepairLog repairs)
            throws BadInputException {
        String[] fields = line.split("\\s+", -1);
        if (fields[0].equals("INI") && fields.length > 3) {
            game.placeHandicap(ImportedGameBuilder.parseNumber(fields[3]));
        } else if (fields[0].equals("SKI")) {
            game.pass(null);
        } else if (fields[0].equals("STO") && fields.length > 5) {
            game.play(
                    fields[3].equals("1") ? StoneColour.BLACK : StoneColour.WHITE,
                    ImportedGameBuilder.parseNumber(fields[5]),
                    ImportedGameBuilder.parseNumber(fields[4]),
                    number);
        } else if (fields[0].equals("STO")) {
            repairs.add(() -> number, "go.repair.skippedText", TokenizedLine.quote(line));
        }
    }

    private static String result(String code, String margin) {
        return switch (code) {
            case "0" -> "B+" + tenths(margin);
            case "1" -> "W+" + tenths(margin);
            case "3" -> "B+R";
            case "4" -> "W+R";
            case "7" -> "B+T";
            case "8" -> "W+T";
            default -> "";
        };
    }

    private static String tenths(String field) {
        int number = ImportedGameBuilder.parseNumber(field);
        return number < 0
                ? ""
                : BigDecimal.valueOf(number, 1).stripTrailingZeros().toPlainString();
    }

    private static String field(String text, String key) {
        return find(text, "\\\\\\[" + key + "=(.*?)\\\\]");
    }

    private static String part(String field, String key) {
        return find(field, "(?:^|,)" + key + ":([^,]*)");
    }

    /** Returns a part of {@code GAMETAG}, which repeats the header in short: {@code G65,W4,C2016:03:26}. */
    private static String tagPart(String tag, char letter) {
        return find(tag, "(?:^|,)" + letter + "(\\d[^,]*)");
    }

    private static String firstPresent(String... values) {
        return Stream.of(values).filter(value -> !value.isBlank()).findFirst().orElse("");
    }

    private static String find(String text, String regex) {
        Matcher found = Pattern.compile(regex).matcher(text);
        return found.find() ? found.group(1) : "";
    }
}
