package boardbench.tromino.grading;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.puzzle.grading.AnswerDiffPicture;
import boardbench.puzzle.grading.AnswerTokens;
import boardbench.tromino.io.OnlineJudge;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads which piece an answer puts on each cell, and finds the first rule of a tiling that the answer breaks. */
final class TilingValidator {
    /** The label of a cell that has the hole's mark or no piece. */
    static final int UNCOVERED = 0;

    private static final int NOT_A_NUMBER = -1;
    private static final int MAX_MARKED_CELLS = 10_000;
    private static final int MAX_BAEKJOON_LABEL = 19_000;

    private final TrominoBoard board;
    private final AxisLabels axes;
    private final String holeMark;
    /** What is added to a printed label to make it positive: 1 if the pieces are numbered from 0. */
    private final int labelOffset;

    private final int maxLabel;
    private final int[] labels;
    private final Map<Cell, String> invalidTokens = new HashMap<>();
    private final Set<Cell> wrongCells = new LinkedHashSet<>();
    private @Nullable Message firstError;

    private TilingValidator(TrominoBoard board, TrominoFormat format) {
        this.board = board;
        axes = format.axes(board);
        holeMark = format.optionValues().get(TrominoFormat.ANY_HOLE_MARK);
        boolean isGrid = format.judge() != OnlineJudge.LUOGU;
        labelOffset = isGrid && format.optionValues().get(TrominoFormat.FIRST_LABEL) == 0 ? 1 : 0;
        // A board beyond Baekjoon's own has more pieces than its limit allows.
        maxLabel = format.judge() == OnlineJudge.BAEKJOON && board.area() / 3 <= MAX_BAEKJOON_LABEL
                ? MAX_BAEKJOON_LABEL
                : Integer.MAX_VALUE;
        labels = new int[board.rows() * board.columns()];
    }

    static TilingValidator read(TrominoBoard board, TrominoFormat format, String answer) {
        TilingValidator validator = new TilingValidator(board, format);
        AnswerTokens tokens = new AnswerTokens(
                format.judge() == OnlineJudge.LUOGU ? answer : separateFixedWidthFields(answer, board), "");
        if (format.judge() == OnlineJudge.LUOGU) {
            validator.readPieces(tokens, format.firstIndex());
        } else {
            validator.readGrid(tokens);
        }
        tokens.extraTextError().ifPresent(surplus -> validator.recordError(surplus, List.of()));
        validator.checkPieces();
        return validator;
    }

    /**
     * Inserts spaces between fixed-width numbers that touch. Returns the answer unchanged unless every row splits into
     * equal fields.
     */
    private static String separateFixedWidthFields(String answer, TrominoBoard board) {
        AnswerTokens tokens = new AnswerTokens(answer, "");
        int count = 0;
        while (!tokens.next().isEmpty()) {
            count++;
        }
        List<String> rows = count >= board.rows() * board.columns()
                ? List.of()
                : answer.lines()
                        .map(String::stripTrailing)
                        .filter(row -> !row.isEmpty())
                        .toList();
        int length = rows.stream().mapToInt(String::length).max().orElse(0);
        int width = (length + board.columns() - 1) / board.columns();
        if (rows.size() != board.rows() || width == 0) {
            return answer;
        }
        // Numbers are aligned either right or left. With left alignment, the last field has lost its trailing spaces.
        boolean leftAligned = rows.stream().noneMatch(row -> row.startsWith(" "));
        StringBuilder separated = new StringBuilder();
        for (String row : rows) {
            String paddedRow = leftAligned ? row : " ".repeat(width * board.columns() - row.length()) + row;
            for (int at = 0; at < paddedRow.length(); at += width) {
                String field = paddedRow
                        .substring(at, Math.min(paddedRow.length(), at + width))
                        .strip();
                if (field.isEmpty() || field.contains(" ")) {
                    return answer;
                }
                separated.append(field).append(' ');
            }
        }
        return separated.toString();
    }

    private void readGrid(AnswerTokens tokens) {
        for (int i = 0; i < labels.length; i++) {
            String value = tokens.next();
            labels[i] = value.equals(holeMark) ? UNCOVERED : parseLabel(value);
            boolean hole = board.isHole(i / board.columns(), i % board.columns());
            if (hole ? !value.equals(holeMark) : labels[i] <= UNCOVERED) {
                Message place = axes.name(cell(i));
                if (wrongCells.size() < MAX_MARKED_CELLS) {
                    invalidTokens.put(cell(i), value);
                }
                Message error;
                if (hole && labels[i] > UNCOVERED) {
                    error = Message.of("tromino.answer.holeCovered", place, value);
                } else if (!hole && labels[i] == UNCOVERED) {
                    error = Message.of("tromino.answer.uncovered", place);
                } else {
                    error = AnswerTokens.mismatch(place, hole ? holeMark : Message.of("tromino.answer.label"), value);
                }
                recordError(error, List.of(cell(i)));
            } else if (labels[i] > maxLabel) {
                recordError(Message.of("grading.tromino.maxLabel", value, maxLabel), List.of(cell(i)));
            }
        }
    }

    private int parseLabel(String value) {
        int number = parseNumber(value);
        return number == NOT_A_NUMBER ? number : number + labelOffset;
    }

    private static int parseNumber(String value) {
        try {
            return Math.max(NOT_A_NUMBER, Integer.parseInt(value));
        } catch (NumberFormatException e) {
            return NOT_A_NUMBER;
        }
    }

    private void readPieces(AnswerTokens tokens, int firstIndex) {
        for (int piece = 1; piece <= board.area() / 3 && tokens.hasNext(); piece++) {
            Cell elbow = new Cell(parseNumber(tokens.next()) - firstIndex, parseNumber(tokens.next()) - firstIndex);
            int corner = parseNumber(tokens.next());
            List<Cell> cells = corner < 1 || corner > 4
                    ? List.of(new Cell(-1, -1))
                    : Piece.withElbow(elbow, Quadrant.at(corner - 1)).cells();
            for (Cell cell : cells) {
                if (!cell.isWithin(board.rows(), board.columns())) {
                    recordError(Message.of("tromino.answer.offBoard", piece), List.of());
                } else if (cell.equals(board.hole()) || labelAt(cell) != UNCOVERED) {
                    recordError(
                            Message.of(
                                    labelAt(cell) == UNCOVERED
                                            ? "tromino.answer.holeCovered"
                                            : "tromino.answer.overlap",
                                    axes.name(cell),
                                    piece),
                            List.of(cell));
                } else {
                    labels[cell.row() * board.columns() + cell.column()] = piece;
                }
            }
        }
        IntStream.range(0, labels.length)
                .filter(i -> labels[i] == UNCOVERED && !cell(i).equals(board.hole()))
                .forEach(
                        i -> recordError(Message.of("tromino.answer.uncovered", axes.name(cell(i))), List.of(cell(i))));
    }

    /** Checks that the connected cells of each label form an L, and that no label is used for two pieces. */
    private void checkPieces() {
        BitSet claimed = new BitSet();
        BitSet usedSmall = new BitSet();
        Set<Integer> usedLarge = new HashSet<>();
        for (int i = claimed.nextClearBit(0); i < labels.length; i = claimed.nextClearBit(i + 1)) {
            int label = labels[i];
            if (label <= UNCOVERED) {
                continue;
            }
            List<Cell> cells = connectedCells(cell(i));
            cells.forEach(cell -> claimed.set(cell.row() * board.columns() + cell.column()));
            boolean usedBefore = label <= labels.length ? usedSmall.get(label) : !usedLarge.add(label);
            usedSmall.set(label <= labels.length ? label : 0);
            if (!isLShape(cells)) {
                recordError(Message.of("tromino.answer.shape", label - labelOffset, axes.name(cell(i))), cells);
            } else if (usedBefore) {
                recordError(Message.of("tromino.answer.twice", label - labelOffset, axes.name(cell(i))), cells);
            }
        }
    }

    /** The connected cells with the same label as {@code start}. The search stops early once there are far too many. */
    private List<Cell> connectedCells(Cell start) {
        List<Cell> cells = new ArrayList<>(List.of(start));
        for (int i = 0; i < cells.size() && cells.size() < 12; i++) {
            for (Cell next : cells.get(i).neighbours()) {
                if (next.isWithin(board.rows(), board.columns())
                        && labelAt(next) == labelAt(start)
                        && !cells.contains(next)) {
                    cells.add(next);
                }
            }
        }
        return cells;
    }

    /** Keeps the first error's message, and the cells of all errors up to a limit. */
    private void recordError(Message message, List<Cell> cells) {
        firstError = firstError == null ? message : firstError;
        if (wrongCells.size() < MAX_MARKED_CELLS) {
            wrongCells.addAll(cells);
        }
    }

    /** Three connected cells form an L unless they are all in one row or all in one column. */
    private static boolean isLShape(List<Cell> cells) {
        Cell first = cells.get(0);
        return cells.size() == 3
                && cells.stream().anyMatch(cell -> cell.row() != first.row())
                && cells.stream().anyMatch(cell -> cell.column() != first.column());
    }

    private Cell cell(int index) {
        return new Cell(index / board.columns(), index % board.columns());
    }

    private int labelAt(Cell cell) {
        return labels[cell.row() * board.columns() + cell.column()];
    }

    Optional<Message> firstError() {
        return Optional.ofNullable(firstError);
    }

    AnswerDiffPicture diffPicture() {
        return new AnswerDiffPicture(
                new Size(board.rows(), board.columns()),
                axes,
                this::cellText,
                wrongCells,
                cell -> Math.max(0, labelAt(cell)));
    }

    private String cellText(Cell cell) {
        String invalidToken = invalidTokens.get(cell);
        if (invalidToken != null) {
            return invalidToken;
        }
        if (labelAt(cell) > UNCOVERED) {
            return Integer.toString(labelAt(cell) - labelOffset);
        }
        return cell.equals(board.hole()) ? holeMark : "";
    }

    /** Views a valid answer as a tiling, so that it can be written again with the judge's spacing. */
    Tiling tiling() {
        int[] firstCell = new int[board.area() / 3 + 1];
        for (int i = labels.length - 1; i >= 0; i--) {
            firstCell[labels[i] < firstCell.length ? labels[i] : 0] = i;
        }
        return new Tiling() {
            @Override
            public TrominoBoard board() {
                return board;
            }

            @Override
            public int pieceCount() {
                return firstCell.length - 1;
            }

            @Override
            public Piece piece(int number) {
                List<Cell> cells = connectedCells(cell(firstCell[number]));
                int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
                return Stream.of(Quadrant.values())
                        .map(missingCorner -> new Piece(cells.get(0).row(), left, missingCorner))
                        .filter(piece -> cells.containsAll(piece.cells()))
                        .findFirst()
                        .orElseThrow();
            }

            @Override
            public int numberAt(int row, int column) {
                return labels[row * board.columns() + column];
            }
        };
    }
}
