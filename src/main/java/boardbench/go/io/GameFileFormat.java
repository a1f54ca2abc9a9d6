package boardbench.go.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.go.model.Game;
import boardbench.go.model.SgfProperty;
import boardbench.i18n.Message;
import boardbench.puzzle.NativeFileFormat;
import boardbench.text.DecodedText;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.TokenizedLine;
import boardbench.text.ZipArchive;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads SGF, GIB, NGF and UGF records, archives of them, and Sensei's Library diagrams. Games are always written as
 * SGF.
 */
public final class GameFileFormat implements NativeFileFormat<Game> {
    private static final String SGF = "sgf";
    private static final String ZIP = "zip";
    private static final String SENSEI = "sensei";
    private static final Pattern RECORD_NAME = Pattern.compile("(?is).*\\.(sgf|gib|ngf|ugf|ugi)");

    /**
     * Matches a value that includes the next property because its bracket was taken for part of a character or its last
     * byte for an escape, or that has an undecodable character.
     */
    private static final Pattern UNCLOSED_VALUE = Pattern.compile("[A-Z]\\\\\\[|\\\\][\\s;()]*[A-Z]{1,2}\\[|\\uFFFD");

    private record ParseResult(List<Game> games, RepairLog repairs) {
        boolean anyValue(Predicate<String> test) {
            return games.stream()
                    .anyMatch(game -> game.anyNode(node -> node.properties().stream()
                            .flatMap(property -> property.values().stream())
                            .anyMatch(test)));
        }

        int errorScore() {
            return repairs.count() + (anyValue(UNCLOSED_VALUE.asPredicate()) ? 2 : 0);
        }
    }

    @Override
    public String suffix() {
        return SGF;
    }

    @Override
    public boolean readsArchived(String name) {
        return RECORD_NAME.matcher(name).matches();
    }

    @Override
    public boolean isPreferred() {
        return true;
    }

    @Override
    public Optional<Contents<Game>> read(DecodedText text) throws BadInputException {
        String fileType = detectFileType(text);
        if (fileType.isEmpty()) {
            return Optional.empty();
        }
        RecordCharsets charsets = charsets(text);
        ParseResult result =
                fileType.equals(ZIP) ? readArchive(text.archiveEntries()) : readRecord(text, charsets, fileType);
        boolean lossless = fileType.equals(SGF) && result.repairs().isLossless();
        return Optional.of(new Contents<>(
                result.games(),
                fileType,
                charsets == null ? text.charset() : charsets.main(),
                lossless,
                result.repairs().warnings(result.games())));
    }

    /** Reads the records of an archive as one collection. A file that cannot be read is skipped with a warning. */
    private static ParseResult readArchive(List<ZipArchive.Entry> entries) throws BadInputException {
        List<Game> games = new ArrayList<>();
        RepairLog repairs = new RepairLog();
        Message firstError = null;
        int nodes = 0;
        for (ZipArchive.Entry entry : entries) {
            try {
                DecodedText text = entry.decode();
                ParseResult file = readRecord(text, charsets(text), detectFileType(text));
                repairs.addAll(file.repairs(), entry.name(), games.size());
                games.addAll(file.games());
                nodes += file.games().stream()
                        .mapToInt(game -> game.root().subtreeSize())
                        .sum();
            } catch (BadInputException e) {
                Message error = e.problem().withSource(entry.name());
                firstError = firstError == null ? error : firstError;
                repairs.startGame(RepairLog.WHOLE_FILE);
                repairs.add(() -> 0, "go.repair.skippedText", error);
            }
            if (nodes > Game.MAX_NODES) {
                throw new BadInputException(Message.of("go.read.tooManyNodes", Game.MAX_NODES));
            }
        }
        if (games.isEmpty() && firstError != null) {
            throw new BadInputException(firstError);
        }
        return new ParseResult(games, repairs);
    }

    /** Returns null if the text is Unicode, or if the user chose its charset. */
    private static @Nullable RecordCharsets charsets(DecodedText text) {
        return text.nonUnicodeBytes()
                .map(bytes -> new RecordCharsets(bytes, text.charset()))
                .orElse(null);
    }

    private static ParseResult readRecord(DecodedText text, @Nullable RecordCharsets charsets, String fileType)
            throws BadInputException {
        Charset charset = charsets == null ? text.charset() : charsets.main();
        String content = charsets == null ? text.content() : charsets.text();
        RepairLog log = new RepairLog();
        ParseResult result = switch (fileType) {
            case "gib" -> new ParseResult(List.of(GibReader.read(content, log)), log);
            case "ngf" -> new ParseResult(List.of(NgfReader.read(content, log)), log);
            case "ugf" -> new ParseResult(List.of(UgfReader.read(content, log)), log);
            case SENSEI -> new ParseResult(SenseiDiagramReader.read(content, log), log);
            case SGF -> parseSgf(content, charsets);
            default -> throw new BadInputException(Message.of("go.read.noRecord"));
        };
        if (result.games().isEmpty()) {
            throw new BadInputException(Message.of("document.noBoard"));
        }
        RepairLog repairs = result.repairs();
        boolean damaged =
                (charsets != null || !charset.equals(UTF_8)) && result.anyValue(value -> value.contains("\uFFFD"));
        boolean guessed = charsets != null && charsets.isGuessed();
        if (guessed || damaged) {
            repairs.startGame(RepairLog.WHOLE_FILE);
            repairs.add(() -> 0, guessed ? "go.repair.charset" : "go.repair.damaged", charset.name());
        }
        List<Game> games = new ArrayList<>();
        for (Game game : result.games()) {
            repairs.startGame(games.size());
            games.add(GameHeaderConverter.convert(game, repairs));
        }
        return new ParseResult(games, repairs);
    }

    @Override
    public boolean matches(DecodedText text) {
        return !detectFileType(text).isEmpty();
    }

    /** Returns the name of the record's format, such as "sgf", or an empty string if the text is not a record. */
    private static String detectFileType(DecodedText input) {
        if (!input.archiveEntries().isEmpty()) {
            return ZIP;
        }
        // Search the raw bytes if the charset is uncertain: a wrong multi-byte charset can hide ASCII punctuation.
        String text =
                input.nonUnicodeBytes().map(raw -> new String(raw, ISO_8859_1)).orElse(input.content());
        if (GibReader.matches(text)) {
            return "gib";
        }
        if (UgfReader.matches(text)) {
            return "ugf";
        }
        if (SgfParser.isSgf(text)) {
            return SGF;
        }
        if (SenseiDiagramReader.matches(text)) {
            return SENSEI;
        }
        return NgfReader.matches(text) ? "ngf" : "";
    }

    /**
     * Parses SGF. In charsets such as Shift_JIS, a character's second byte can equal a backslash or a bracket, and some
     * programs escape that byte. So if the decoded text has errors, this method also parses the raw bytes and decodes
     * each value afterwards, and keeps the better result.
     */
    private static ParseResult parseSgf(String content, @Nullable RecordCharsets charsets) throws BadInputException {
        ParseResult decodedFirst = parse(content, SgfParser.ValueDecoder.NONE);
        if (charsets == null || decodedFirst.errorScore() == 0) {
            return decodedFirst;
        }
        ParseResult bytesFirst = parse(
                charsets.raw(),
                (value, end) -> SgfProperty.escape(
                        new String(SgfProperty.unescape(value).getBytes(ISO_8859_1), charsets.at(end - 1))));
        return decodedFirst.games().isEmpty() || bytesFirst.errorScore() < decodedFirst.errorScore()
                ? bytesFirst
                : decodedFirst;
    }

    private static ParseResult parse(String text, SgfParser.ValueDecoder decode) throws BadInputException {
        RepairLog repairs = new RepairLog();
        return new ParseResult(new SgfParser(text, repairs, decode).readGames(), repairs);
    }

    /** A game holds its own name. */
    @Override
    public void write(List<Game> boards, List<String> names, FieldWriter out) throws IOException {
        write(boards, out);
    }

    public void write(List<Game> boards, FieldWriter out) throws IOException {
        for (Game game : boards) {
            byte[] sgf = SgfWriter.toSgf(game).getBytes(UTF_8);
            out.bytes(sgf, sgf.length);
        }
    }

    /** Writes a game into a {@code .board} file, as quoted lines of SGF. */
    public static void store(Game game, FieldWriter out) throws IOException {
        List<String> lines = SgfWriter.toSgf(game).lines().toList();
        out.field(SGF).field(lines.size()).endLine();
        for (String line : lines) {
            out.field(">").field(line).endLine();
        }
    }

    /** Reads what {@link #store} wrote. That SGF is always well formed, so any need for a repair is an error. */
    public static Game load(LineReader in) throws BadInputException {
        TokenizedLine start = in.nextKeywordLine(SGF, 1);
        ParseResult result = parse(
                in.readQuotedLines(start.integer(1, 1, Integer.MAX_VALUE, Message.of("go.read.lines"))),
                SgfParser.ValueDecoder.NONE);
        if (result.games().size() != 1 || !result.repairs().isLossless()) {
            throw start.error(0, Message.of("go.read.damaged"));
        }
        return result.games().get(0);
    }
}
