package boardbench.go.io;

import boardbench.go.model.Game;
import boardbench.go.model.GameInfo;
import boardbench.go.model.GameInfoNormalizer;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Replay;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a game's information into its root in FF[4]'s spelling, and places a handicap that the record only implies. */
final class GameHeaderConverter {
    /** The properties for which an empty value is not valid. */
    private static final Set<String> NEVER_EMPTY = Set.of("KM", "HA", "TM", "DT", "RE");

    private static final Pattern HOURS_AND_MINUTES =
            Pattern.compile("(?=\\d)(?:(\\d{1,3}) ?(?:h|시간|時間|小时|小時))? ?(?:(\\d{1,4}) ?(?:m|min|분|分))?");

    private GameHeaderConverter() {}

    static Game convert(Game game, RepairLog repairs) {
        GameNode root = withInformationInRoot(game.root());
        for (SgfProperty property : root.properties()) {
            if (GameInfo.PROPERTIES.contains(property.id())) {
                root = withStandardValue(root, property);
            }
        }
        Game converted = withImpliedHandicap(new Game(game.size(), root), repairs);
        // Fox writes AP twice, and SGF allows one value.
        List<String> programs = root.values("AP");
        return programs.size() < 2
                ? converted
                : new Game(game.size(), converted.root().with("AP", List.of(programs.get(programs.size() - 1))));
    }

    /** Moves information up from the nodes that all lines share. Information on a branch describes only that branch. */
    private static GameNode withInformationInRoot(GameNode original) {
        GameNode root = original;
        List<GameNode> trunk = new ArrayList<>();
        int changed = 0;
        for (GameNode node = root; node.children().size() == 1; ) {
            node = node.children().get(0);
            GameNode rest = node;
            for (int i = 0; i < node.properties().size(); i++) {
                SgfProperty property = node.properties().get(i);
                String id = property.id();
                if (GameInfo.PROPERTIES.contains(id)
                        && (root.text(id).isBlank() || root.values(id).equals(property.values()))) {
                    root = root.with(id, property.values());
                    rest = rest.with(id, List.of());
                    changed = trunk.size() + 1;
                }
            }
            trunk.add(rest);
        }
        List<GameNode> children =
                changed == 0 ? root.children() : trunk.get(changed - 1).children();
        for (int i = changed - 1; i >= 0; i--) {
            children = List.of(new GameNode(trunk.get(i).move(), trunk.get(i).properties(), children));
        }
        return new GameNode(null, root.properties(), children);
    }

    /** Rewrites a value in its standard form. A value stays as it is unless all of it is understood. */
    private static GameNode withStandardValue(GameNode root, SgfProperty property) {
        String id = property.id();
        String text = property.values().size() == 1 ? property.text() : joinedValues(property);
        if (text.isBlank()) {
            return NEVER_EMPTY.contains(id) ? root.with(id, List.of()) : root;
        }
        Optional<String> standard = switch (id) {
            case "KM" ->
                new GameInfo(root)
                        .komi()
                        .map(BigDecimal::toPlainString)
                        .filter(komi -> !text.equals(komi)
                                && !text.matches(Pattern.quote(komi) + (komi.contains(".") ? "0*" : "\\.0+")));
            case "TM" -> seconds(text);
            default -> GameInfoNormalizer.normalize(id, text);
        };
        return root.withText(id, standard.orElse(text));
    }

    private static String joinedValues(SgfProperty property) {
        return property.values().stream()
                .map(SgfProperty::unescape)
                .filter(value -> !value.isBlank())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    private static Optional<String> seconds(String time) {
        Matcher parts = HOURS_AND_MINUTES.matcher(time.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        int hours = Integer.parseInt(Objects.requireNonNullElse(parts.group(1), "0"));
        int minutes = Integer.parseInt(Objects.requireNonNullElse(parts.group(2), "0"));
        return Optional.of(Integer.toString(60 * (60 * hours + minutes)));
    }

    /** {@code HA} places no stones, but if none are set up and White moves first, the record has left them out. */
    private static Game withImpliedHandicap(Game game, RepairLog repairs) {
        int stones = ImportedGameBuilder.parseNumber(game.root().text("HA"));
        if (stones < 2) {
            return game;
        }
        GameNode first = game.root();
        while (first.move() == null
                && !first.has("AB")
                && !first.has("AW")
                && !first.children().isEmpty()) {
            first = first.children().get(0);
        }
        Move move = first.move();
        if (move == null || move.colour() != StoneColour.WHITE) {
            return game;
        }
        // Six or seven stones have two layouts. The moves decide, and otherwise the program that wrote the record.
        boolean fox = game.info().isFromFox();
        Game placed = Stream.of(fox, !fox)
                .map(layout -> HandicapPoints.of(stones, game.size(), layout).stream()
                        .map(SgfPoints::format)
                        .toList())
                .map(points -> new Game(game.size(), game.root().with("AB", points)))
                .min(Comparator.comparingInt(candidate ->
                        new Replay(candidate.mainLine()).illegalMoves().size()))
                .orElseThrow();
        repairs.add(() -> 0, placed.root().has("AB") ? "go.repair.handicap" : "go.repair.noHandicap", stones);
        return placed;
    }
}
