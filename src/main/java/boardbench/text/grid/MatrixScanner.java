package boardbench.text.grid;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.text.HeadingDetector;
import boardbench.text.LineReader;
import boardbench.text.LineTokenizer;
import boardbench.text.TokenizedLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the matrices that programming languages, R, SageMath, MATLAB and LaTeX write, and splits them into cells. */
final class MatrixScanner {
    /** More rows than any board has, so that the puzzle can name its own limit. */
    private static final int MAX_ROWS = 4096;

    private static final String OPENING = "[{(";
    private static final String CLOSING = "]})";

    private final String text;
    private final LineReader in;
    private final Receiver receiver;
    private List<TokenizedLine> rows = new ArrayList<>();

    /** The line number and line start of the index {@code counted}. They only move forwards. */
    private int lineNumber = 1;

    private int lineStart;
    private int counted;

    interface Receiver {
        void accept(List<TokenizedLine> rows) throws BadInputException;
    }

    /** These are compiled only for a text that has a bracket, which keeps the start of a command short. */
    private static final class Syntax {
        static final Pattern SQUARE_LISTS =
                Pattern.compile("[\\[［][\\s\\h]*+(?:(?://|# )[^\\n\\]]{0,200}+\\n\\s*+)?[\\[［]");
        static final Pattern OTHER_LISTS =
                Pattern.compile("[\\[{(｛][\\s\\h]*+(?:(?://|#|/\\*).{0,200}+\\n\\s*+)?[{(｛]");
        static final Pattern TRAILING_COMMA = Pattern.compile("[,，][\\s\\h]*+(?:[\"'][\\s\\h]*+)?$");
        static final Pattern COMMENT = Pattern.compile("(?://|#).*+|/\\*.{0,200}?\\*/");
        static final Pattern R_LINE = Pattern.compile("(?m)^\\h*+\\[(?:(\\d{1,4}),|,(\\d{1,4}))\\](.*+)");
        static final Pattern LATEX = Pattern.compile(
                "\\\\begin\\{(?:[a-zA-Z]*matrix\\*?\\}(?:\\[\\w\\])?|(?:array|tabular)\\}(?:\\[\\w\\])?\\s*\\{(?:[^{}]|\\{[^{}]{0,40}\\}){0,300}\\})");
        static final Pattern LATEX_ROW_END = Pattern.compile("\\\\\\\\(?:\\[\\w{1,8}\\])?");
        static final Pattern LATEX_MARKUP = Pattern.compile(
                "(?<!\\\\)%.*+|\\\\(?:hline|(?:top|mid|bottom)rule|text[a-z]*|math[a-z]*|phantom\\{[^{}]*+\\})|[${}~]|\\\\(?=[_#%])");
        static final Pattern FLAT_LIST = Pattern.compile("\\[([^\\[\\];\\n]++[;\\n][^\\[\\]]*+)\\]");
        static final Pattern FLAT_ROW_END = Pattern.compile("[;\\n]");
        static final Pattern BRACKETED_ROW = Pattern.compile("(?m)^\\h*+[\\[{(]([^\\[\\]{}()\\n]++)[\\]})][\\h,;]*+$");

        private Syntax() {}
    }

    private MatrixScanner(LineReader in, Receiver receiver) {
        this.in = in;
        this.receiver = receiver;
        text = in.text();
    }

    /** Passes on each matrix of the text. See {@link GridParser#readsListsAfterText} for {@code listsAfterText}. */
    static void scan(LineReader in, boolean listsAfterText, Receiver receiver) throws BadInputException {
        String text = in.text();
        if (text.indexOf('[') < 0 && text.indexOf('{') < 0 && text.indexOf('(') < 0 && text.indexOf('［') < 0) {
            return;
        }
        MatrixScanner scanner = new MatrixScanner(in, receiver);
        if (Syntax.R_LINE
                .matcher(text)
                .results()
                .anyMatch(line -> line.group(2) != null || !line.group(3).matches("[\\h,\\]]*"))) {
            scanner.scanR();
        } else if (Syntax.SQUARE_LISTS.matcher(text).find()) {
            scanner.scanLists(Syntax.SQUARE_LISTS, listsAfterText);
        } else if (text.contains("\\begin{")) {
            scanner.scanLatex();
        } else if (Syntax.OTHER_LISTS.matcher(text).find()) {
            scanner.scanLists(Syntax.OTHER_LISTS, true);
        } else if (Syntax.FLAT_LIST.matcher(text).find()) {
            scanner.scanFlatLists();
        } else {
            scanner.scanBracketedRows();
        }
    }

    private void scanLists(Pattern opening, boolean listsAfterText) throws BadInputException {
        Matcher list = opening.matcher(text);
        for (int end = 0; list.find(end); ) {
            String between = text.substring(end, list.start());
            if (end > 0 && HeadingDetector.mentionsOutput(between)) {
                return;
            }
            if (end > 0 && !listsAfterText && skipSpace(end) < list.start()) {
                in.warn(row("", list.start()), Message.of("core.read.laterList"));
                return;
            }
            end = scanList(list.start());
            int next = skipSpace(end);
            boolean isList = list.region(next, text.length()).lookingAt();
            if (next < text.length() && !isList && "[]0123456789".indexOf(ascii(next)) >= 0) {
                throw expected(Message.of("core.read.inputEnd"), next);
            }
        }
    }

    /** Scans a list of rows, or a list of such lists, and returns the index after it. */
    private int scanList(int start) throws BadInputException {
        Deque<Character> closings = new ArrayDeque<>();
        int at = start;
        do {
            at = skipSpace(at);
            Matcher comment = Syntax.COMMENT.matcher(text).region(at, text.length());
            if (at == text.length()) {
                throw expected(Message.of("core.quoted", closings.element()), at);
            } else if (OPENING.indexOf(ascii(at)) >= 0) {
                boolean holdsLists = closings.isEmpty() || OPENING.indexOf(ascii(skipSpace(at + 1))) >= 0;
                if (holdsLists) {
                    closings.push(closingFor(at));
                }
                at = holdsLists ? at + 1 : scanRow(at);
            } else if (ascii(at) == closings.element()) {
                endMatrix();
                closings.pop();
                at++;
            } else if (comment.lookingAt()) {
                at = comment.end();
            } else if (",\"'".indexOf(ascii(at)) >= 0) {
                at++;
            } else {
                rejectEllipsis(text.substring(at, Math.min(text.length(), at + 3)), at);
                throw expected(Message.of("core.quoted", "["), at);
            }
        } while (!closings.isEmpty());
        return at;
    }

    private char closingFor(int opening) {
        return CLOSING.charAt(OPENING.indexOf(ascii(opening)));
    }

    private int scanRow(int opening) throws BadInputException {
        char closing = closingFor(opening);
        int end = opening + 1;
        while (ascii(end) != closing) {
            if (end == text.length() || ascii(end) == ascii(opening)) {
                throw expected(Message.of("core.quoted", closing), end);
            }
            int quoteEnd = LineTokenizer.endOfQuotation(text, end);
            end = (quoteEnd > end && hasLetter(text.substring(end, quoteEnd)) ? quoteEnd : end) + 1;
        }
        addListRow(text.substring(opening + 1, end), opening + 1);
        return end + 1;
    }

    /** R prints a wide matrix in several parts, each with its own header and with all row numbers. */
    private void scanR() throws BadInputException {
        Map<Integer, StringBuilder> cells = new LinkedHashMap<>();
        Map<Integer, Integer> starts = new HashMap<>();
        boolean continues = false;
        Matcher line = Syntax.R_LINE.matcher(text);
        for (boolean found = true; found; ) {
            found = line.find();
            if (found && line.group(2) != null) {
                continues = !line.group(2).equals("1");
                continue;
            }
            int row = found ? Integer.parseInt(line.group(1)) : 1;
            if (!found || (row == 1 && !continues)) {
                for (Map.Entry<Integer, StringBuilder> each : cells.entrySet()) {
                    addListRow(each.getValue().toString(), starts.getOrDefault(each.getKey(), 0));
                }
                endMatrix();
                cells.clear();
                starts.clear();
            }
            if (found) {
                starts.putIfAbsent(row, line.start(3));
                cells.computeIfAbsent(row, key -> new StringBuilder()).append(line.group(3));
            }
        }
    }

    private void scanLatex() throws BadInputException {
        Matcher begin = Syntax.LATEX.matcher(text);
        for (int end = 0; begin.find(end); ) {
            end = text.indexOf("\\end{", begin.end());
            if (end < 0) {
                throw expected(Message.of("core.quoted", "\\end"), text.length());
            }
            Matcher rowEnd = Syntax.LATEX_ROW_END.matcher(text).region(begin.end(), end);
            for (int from = begin.end(); from < end; ) {
                boolean found = rowEnd.find();
                int start = Math.min(skipSpace(from), end);
                String row = text.substring(start, found ? rowEnd.start() : end);
                String cells =
                        Syntax.LATEX_MARKUP.matcher(row).replaceAll("").replaceAll("\\\\(?:cdot|ast|square)\\b", ".");
                if (!cells.isBlank()) {
                    addRow(row(cells.replace('\t', ' ').replace('&', '\t'), start));
                }
                from = found ? rowEnd.end() : end;
            }
            endMatrix();
        }
    }

    /** Scans {@code [1 2; 2 1]}, as MATLAB and Julia write it. */
    private void scanFlatLists() throws BadInputException {
        for (Matcher list = Syntax.FLAT_LIST.matcher(text); list.find(); ) {
            int start = list.start(1);
            for (String row : Syntax.FLAT_ROW_END.split(list.group(1), -1)) {
                if (!row.isBlank()) {
                    addListRow(row, start);
                }
                start += row.length() + 1;
            }
            endMatrix();
        }
    }

    /** Scans lines that each hold one row in brackets, as SageMath prints them, unless most lines do not. */
    private void scanBracketedRows() throws BadInputException {
        Matcher line = Syntax.BRACKETED_ROW.matcher(text);
        if (2 * line.results().count()
                <= text.lines().filter(each -> !each.isBlank()).count()) {
            return;
        }
        int end = 0;
        for (line.reset(); line.find(); end = line.end()) {
            warnOfSkippedText(end, line.start());
            if (rows.size() > 1 && line.start() > end + 1) {
                endMatrix();
            }
            addListRow(line.group(1), line.start(1));
        }
        if (skipSpace(end) < text.length() && OPENING.indexOf(ascii(skipSpace(end))) >= 0) {
            throw expected(Message.of("core.quoted", "]"), text.length());
        }
        warnOfSkippedText(end, text.length());
        endMatrix();
    }

    private void warnOfSkippedText(int from, int to) throws BadInputException {
        String skipped = text.substring(from, to).strip();
        if (!skipped.isEmpty()) {
            in.warn(
                    row("", skipSpace(from)),
                    Message.of("core.read.skipped", TokenizedLine.quote(skipped.replace('\n', ' '))));
        }
    }

    private void addListRow(String cells, int start) throws BadInputException {
        // Quotation marks mean nothing among numbers, so they need not be balanced there.
        boolean onlyNumbers =
                !hasLetter(cells) && (cells.contains(",") || cells.contains("，") || !cells.contains("\"\""));
        String plain = onlyNumbers ? cells.replace('"', ' ').replace('\'', ' ') : cells;
        TokenizedLine row = row(plain.replace('\t', ' '), start);
        for (int cell = 0; cell < row.size(); cell++) {
            if (row.length(cell) == 3 && row.size() > 3) {
                rejectEllipsis(row.text(cell), start);
            }
        }
        // Many languages allow a comma after the last item.
        addRow(Syntax.TRAILING_COMMA.matcher(cells).find() ? row.slice(0, row.size() - 1) : row);
    }

    private static boolean hasLetter(String text) {
        return text.chars().anyMatch(Character::isLetter);
    }

    /** NumPy prints a large array with dots in place of its middle. */
    private void rejectEllipsis(String item, int at) throws BadInputException {
        if (item.equals("...")) {
            throw row("", at).error(0, Message.of("core.read.abridged"));
        }
    }

    private void addRow(TokenizedLine row) throws BadInputException {
        if (row.size() == 0) {
            throw row.expected(0, Message.of("core.read.cell"));
        }
        if (rows.size() < MAX_ROWS) {
            rows.add(row);
        }
    }

    private void endMatrix() throws BadInputException {
        if (!rows.isEmpty()) {
            receiver.accept(rows);
            rows = new ArrayList<>();
        }
    }

    private TokenizedLine row(String cells, int start) throws BadInputException {
        for (; counted < start; counted++) {
            if (text.charAt(counted) == '\n') {
                lineNumber++;
                lineStart = counted + 1;
            }
        }
        String row = cells.replace('\n', ' ');
        return LineTokenizer.cells(row, LineTokenizer.delimiterOf(row), lineNumber, Math.max(0, start - lineStart));
    }

    private BadInputException expected(Message what, int at) throws BadInputException {
        if (at == text.length()) {
            return row("", text.stripTrailing().length()).error(0, Message.of("core.read.cutShort", what));
        }
        String found = text.substring(at, Math.min(text.length(), at + 8))
                .lines()
                .findFirst()
                .orElse("");
        return row("", at).error(0, Message.of("core.read.expected", what, TokenizedLine.quote(found)));
    }

    /** The character at an index in its ASCII form, or 0 at the end of the text. */
    private char ascii(int at) {
        return at < text.length() ? LineTokenizer.toAscii(text.charAt(at)) : 0;
    }

    private int skipSpace(int from) {
        int at = from;
        while (at < text.length() && ascii(at) <= ' ') {
            at++;
        }
        return at;
    }
}
