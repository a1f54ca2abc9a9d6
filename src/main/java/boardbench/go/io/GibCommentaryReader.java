package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the blocks from {@code \RS} to {@code \RE} that follow a commented GIB game. In a block, {@code REFSUSUN} is a
 * move number, {@code REFEXPLAIN} a comment, and {@code REFGIBO} a variation with all its moves from the start of the
 * game.
 */
final class GibCommentaryReader {
    private static final Pattern FIELD_START = Pattern.compile("\\\\\\[(\\w+)=");
    private static final String FIELD_END = "\\]";

    private final ImportedGameBuilder game;
    private final RepairLog repairs;
    private final Map<Branch, Integer> nodes = new HashMap<>();

    /** The fields of the current block, each with the index of its first line. */
    private final Map<String, Field> block = new HashMap<>();

    private record Field(int firstLine, List<String> lines) {}

    private record Branch(int parent, Move move) {}

    /** Creates a reader for a game that has only its main line so far, so that a move's number is its node's index. */
    GibCommentaryReader(ImportedGameBuilder game, RepairLog repairs) {
        this.game = game;
        this.repairs = repairs;
        List<Move> moves = game.mainLine();
        for (int i = 0; i < moves.size(); i++) {
            nodes.put(new Branch(i, moves.get(i)), i + 1);
        }
    }

    /** Reads the lines of the file from the index {@code start} on. */
    void read(List<String> lines, int start) throws BadInputException {
        boolean inBlock = false;
        for (int i = start; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher field = FIELD_START.matcher(line);
            if (field.lookingAt()) {
                i = readField(lines, i, field);
            } else if (line.equals("\\RS") || line.equals("\\RE")) {
                addBlock();
                inBlock = line.equals("\\RS");
            } else {
                repairs.addSkippedLine(i + 1, line);
            }
        }
        addBlock();
        if (inBlock) {
            repairs.add(lines::size, "go.repair.cutShort");
        }
    }

    /** Reads the field that starts on a line, and returns the index of its last line. */
    private int readField(List<String> lines, int first, Matcher start) {
        List<String> value = block.computeIfAbsent(start.group(1), name -> new Field(first, new ArrayList<>()))
                .lines();
        int last = first;
        String line = lines.get(first).substring(start.end());
        while (!line.endsWith(FIELD_END) && last + 1 < lines.size()) {
            value.add(line);
            line = lines.get(++last);
        }
        value.add(line.endsWith(FIELD_END) ? line.substring(0, line.length() - FIELD_END.length()) : line);
        return last;
    }

    private void addBlock() throws BadInputException {
        Field variation = block.get("REFGIBO");
        int node = variation == null ? 0 : addVariation(variation);
        String comment = text("REFEXPLAIN");
        if (!comment.isEmpty()) {
            game.addComment(node == 0 ? game.nodeOfMove(text("REFSUSUN")) : node, comment);
        }
        block.clear();
    }

    private String text(String name) {
        Field field = block.get(name);
        return field == null ? "" : String.join("\n", field.lines()).strip();
    }

    /** Adds the moves that the tree does not have yet, and returns the node of the last move. */
    private int addVariation(Field variation) throws BadInputException {
        int node = 0;
        StoneColour turn = game.firstColour();
        for (int i = 0; i < variation.lines().size(); i++) {
            Optional<Move> move =
                    GibReader.readMove(variation.lines().get(i), variation.firstLine() + i + 1, turn, game, repairs);
            if (move.isPresent()) {
                Branch branch = new Branch(node, move.get());
                Integer known = nodes.get(branch);
                node = known == null ? game.addVariation(node, move.get(), List.of()) : known;
                nodes.put(branch, node);
                turn = move.get().colour().opponent();
            }
        }
        return node;
    }
}
