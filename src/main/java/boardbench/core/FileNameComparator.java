package boardbench.core;

import java.math.BigInteger;
import java.util.Comparator;

/**
 * Orders file names and paths as a file manager does: numbers by their value (1, 2, 10), letters regardless of case, and
 * the files of one folder together. Only equal names compare as equal.
 */
public enum FileNameComparator implements Comparator<String> {
    INSTANCE;

    @Override
    public int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int endA = endOfNumber(a, i);
            int endB = endOfNumber(b, j);
            boolean numbers = endA > i && endB > j;
            int order = numbers
                    ? new BigInteger(a.substring(i, endA)).compareTo(new BigInteger(b.substring(j, endB)))
                    : Integer.compare(sortKey(a.charAt(i)), sortKey(b.charAt(j)));
            if (order != 0) {
                return order;
            }
            i = numbers ? endA : i + 1;
            j = numbers ? endB : j + 1;
        }
        int order = Integer.compare(a.length() - i, b.length() - j);
        return order != 0 ? order : a.compareTo(b);
    }

    private static int endOfNumber(String name, int start) {
        int end = start;
        while (end < name.length() && Character.isDigit(name.charAt(end))) {
            end++;
        }
        return end;
    }

    /** A separator comes before every other character, and the digits of all scripts sort at the same place. */
    private static int sortKey(char c) {
        if (c == '/' || c == '\\') {
            return -1;
        }
        return Character.isDigit(c) ? '0' : Character.toLowerCase(c);
    }
}
