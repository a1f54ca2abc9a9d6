package boardbench.puzzle;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Describes a board briefly, for the list of boards. Everything but a slow column must be fast. */
public interface BoardSummarizer<B> {

    /** What a row of the list says about a board after its name. The list can be searched and sorted by each column. */
    List<Column<B>> columns();

    /** What one board is called: board, game, level or square. It is a part of the message keys below. */
    default String nounId() {
        return "board";
    }

    default Message noun() {
        return Message.of("boards.noun." + nounId());
    }

    default Message count(int boards) {
        return Message.of("boards.noun." + nounId() + ".count", boards);
    }

    /** One thing that is known about a board. Facts are sorted by their rank, and those of one rank by their text. */
    record Fact(Message text, double rank) {
        public static Fact ofText(String text) {
            return new Fact(Message.verbatim(text), 0);
        }

        public static Fact ofSize(int rows, int columns) {
            return new Fact(Message.of("core.size", rows, columns), (double) rows * columns);
        }
    }

    /** A kind of fact. A board that has none of this kind gives an empty text. */
    record Column<B>(String titleKey, Kind kind, BiFunction<B, TaskMonitor, Fact> fact) {
        public enum Kind {
            /** A few words, which share a line with others. */
            SHORT,
            /** A text that needs a line of its own. */
            LONG,
            /** A few words that take time to find. They are computed in the background, within a time limit. */
            SLOW
        }

        public static <B> Column<B> of(String titleKey, Function<B, Fact> fact) {
            return new Column<>(titleKey, Kind.SHORT, (board, monitor) -> fact.apply(board));
        }
    }

    /** Whether the board holds nothing that the user made, so that a pasted board may take its place. */
    boolean isEmpty(B board);

    /** The summarizer of boards that hold their own names. The document keeps the names of other boards. */
    interface Naming<B> extends BoardSummarizer<B> {
        /** The name, or an empty string. */
        String storedName(B board);

        B withStoredName(B board, String name);
    }
}
