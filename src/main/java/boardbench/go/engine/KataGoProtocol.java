package boardbench.go.engine;

import boardbench.core.Size;
import boardbench.go.model.Evaluation;
import boardbench.go.model.Move;
import boardbench.go.model.RuleSet;
import boardbench.go.model.StoneColour;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the queries of KataGo's analysis engine and reads its responses. Each is one line of JSON. */
final class KataGoProtocol {
    /** KataGo reports on a long search this often, which shows that it has not hung. */
    private static final int REPORT_SECONDS = 10;

    private static final int MAX_CANDIDATES = 8;
    private static final JsonFactory JSON = new JsonFactory();

    private KataGoProtocol() {}

    /** Returns a query. Every text in it comes from a fixed set, so none needs escaping. */
    static String query(String id, EnginePosition position, int visits) {
        return String.format(
                Locale.ROOT,
                "{\"id\":\"%s\",\"boardXSize\":%d,\"boardYSize\":%d,\"rules\":\"%s\",\"komi\":%s,\"whiteHandicapBonus\":\"0\","
                        + "\"initialStones\":%s,\"initialPlayer\":\"%s\",\"moves\":%s,\"maxVisits\":%d,\"reportDuringSearchEvery\":%d}",
                id,
                position.size().columns(),
                position.size().rows(),
                rulesName(position.rules()),
                position.komi(),
                moves(position.stones(), position.size()),
                position.firstPlayer().letter(),
                moves(position.moves(), position.size()),
                visits,
                REPORT_SECONDS);
    }

    static String terminate(String id) {
        return "{\"id\":\"%1$s\",\"action\":\"terminate\",\"terminateId\":\"%1$s\"}".formatted(id);
    }

    private static String rulesName(RuleSet rules) {
        // KataGo lacks the Ing rules. New Zealand's also count area and allow suicide.
        return (rules == RuleSet.ING ? RuleSet.NEW_ZEALAND : rules).id();
    }

    private static String moves(List<Move> moves, Size size) {
        return moves.stream()
                .map(move -> "[\"" + move.colour().letter() + "\",\"" + move.vertex(size) + "\"]")
                .collect(Collectors.joining(",", "[", "]"));
    }

    /** Parses a line into maps, lists, strings, doubles and booleans. */
    static Map<?, ?> parse(String line) throws IOException {
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            return as(Map.class, readValue(parser));
        }
    }

    private static Object readValue(JsonParser parser) throws IOException {
        if (parser.isExpectedStartObjectToken()) {
            Map<String, Object> object = new HashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                object.put(name, readValue(parser));
            }
            return object;
        }
        if (parser.isExpectedStartArrayToken()) {
            List<Object> array = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(readValue(parser));
            }
            return array;
        }
        JsonToken token = as(JsonToken.class, parser.currentToken());
        return token.isNumeric()
                ? parser.getDoubleValue()
                : token.isBoolean() ? parser.getBooleanValue() : parser.getText();
    }

    /** Reads the result of a search, and throws if a part of it is missing or impossible. */
    static Evaluation evaluation(Map<?, ?> response, EnginePosition position) throws IOException {
        List<Map<?, ?>> moves = new ArrayList<>();
        for (Object move : as(List.class, response.get("moveInfos"))) {
            moves.add(as(Map.class, move));
        }
        moves.sort(Comparator.comparingDouble(move -> move.get("order") instanceof Double order ? order : 0));
        List<Evaluation.Candidate> candidates = new ArrayList<>();
        for (Map<?, ?> move : moves.subList(0, Math.min(moves.size(), MAX_CANDIDATES))) {
            // KataGo gives no line for a pass that ends the game.
            List<?> vertices = move.get("pv") instanceof List<?> line && !line.isEmpty()
                    ? line
                    : List.of(as(String.class, move.get("move")));
            candidates.add(new Evaluation.Candidate(
                    line(vertices, position), number(move, "scoreLead"), (int) number(move, "visits")));
        }
        Map<?, ?> root = as(Map.class, response.get("rootInfo"));
        return new Evaluation(
                OptionalDouble.of(number(root, "scoreLead")),
                OptionalDouble.of(number(root, "winrate")),
                (int) number(root, "visits"),
                List.copyOf(candidates));
    }

    private static List<Move> line(List<?> vertices, EnginePosition position) throws IOException {
        List<Move> line = new ArrayList<>();
        for (Object vertex : vertices) {
            StoneColour colour =
                    line.size() % 2 == 0 ? position.player() : position.player().opponent();
            line.add(Move.parse(colour, vertex.toString(), position.size())
                    .orElseThrow(() -> new IOException("not a move: " + vertex)));
        }

        return List.copyOf(line);
    }

    private static double number(Map<?, ?> object, String name) throws IOException {
        double number = as(Double.class, object.get(name));
        if (!Double.isFinite(number)) {
            throw new IOException(name + " is not finite");
        }
        return number;
    }

    private static <T> T as(Class<T> type, @Nullable Object value) throws IOException {
        if (value == null || !type.isInstance(value)) {
            throw new IOException("expected a " + type.getSimpleName());
        }
        return type.cast(value);
    }
}
