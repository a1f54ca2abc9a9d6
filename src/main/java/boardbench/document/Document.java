package boardbench.document;

import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** All of a tab's work: one or more boards of a puzzle, the one on show, and the judge's format. */
public record Document<B>(Puzzle<B> puzzle, JudgeFormat<B> format, List<B> boards, int selected) {
    public Document {
        boards = List.copyOf(boards);
        Objects.checkIndex(selected, boards.size());
    }

    public static <B> Document<B> blank(Puzzle<B> puzzle, JudgeFormat<B> format) {
        return new Document<>(puzzle, format, List.of(puzzle.emptyBoard()), 0);
    }

    /** The selected board. */
    public B board() {
        return boards.get(selected);
    }

    /** Reads further inputs as this document's judge would. */
    public DocumentReader<B> reader() {
        return new DocumentReader<>(puzzle, format);
    }

    /** This document with the selected board replaced. */
    public Document<B> withBoard(B board) {
        if (board.equals(board())) {
            return this;
        }
        List<B> next = new ArrayList<>(boards);
        next.set(selected, board);
        return new Document<>(puzzle, format, next, selected);
    }

    public Document<B> withSelected(int index) {
        return new Document<>(puzzle, format, boards, index);
    }

    /** This document with some options of its format changed. */
    public Document<B> withFormatOptions(OptionValues changed) {
        return withFormat(format.withOptions(changed));
    }

    public Document<B> withFormat(JudgeFormat<B> next) {
        return new Document<>(puzzle, next, boards, selected);
    }

    /**
     * Whether no edit lies between the two. Which board is on show is no edit. The lists are compared as objects: an edit
     * always makes a new one, and undo brings the old one back.
     */
    @SuppressWarnings("ReferenceEquality")
    public boolean hasSameContent(Document<B> other) {
        return boards == other.boards && format.equals(other.format);
    }

    /** About how many bytes this document holds that it does not share with {@code other}. */
    long unsharedBytes(Document<B> other) {
        long bytes = 64 + 4L * boards.size();
        for (int i = 0; i < boards.size(); i++) {
            B counterpart = other.boards.get(Math.min(i, other.boards.size() - 1));
            bytes += boards.get(i) == counterpart ? 0 : puzzle.unsharedBytes(boards.get(i), counterpart);
        }
        return bytes;
    }
}
