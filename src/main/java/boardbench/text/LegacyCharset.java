package boardbench.text;

import java.nio.charset.Charset;

/**
 * Chooses among Windows-1252, GBK and Big5 for text that is not Unicode.
 *
 * <p>A board has a few words at most, too few for a statistical detector. So each charset is scored by how much of the
 * text it turns into what boards really hold: everyday characters, full-width forms and wide spaces.
 */
enum LegacyCharset {
    WESTERN("windows-1252") {
        @Override
        int scoreAt(byte[] bytes, int at) {
            int b = bytes[at] & 0xFF;
            boolean noBreakSpace = b == 0xA0;
            boolean quoteOrDash = b >= 0x91 && b <= 0x97;
            boolean inWord = b >= 0xC0 && (isAlphanumeric(bytes, at - 1) || isAlphanumeric(bytes, at + 1));
            return noBreakSpace || quoteOrDash ? 2 : inWord ? 1 : 0;
        }
    },
    SIMPLIFIED("GB18030") {
        @Override
        int scoreAt(byte[] bytes, int at) {
            int lead = bytes[at] & 0xFF;
            if (at + 1 == bytes.length || (bytes[at + 1] & 0xFF) < 0xA1) {
                return -2;
            }
            return lead == 0xA1 || lead == 0xA3 ? 6 : lead >= 0xB0 && lead <= 0xD7 ? 5 : 1;
        }
    },
    TRADITIONAL("Big5") {
        @Override
        int scoreAt(byte[] bytes, int at) {
            int lead = bytes[at] & 0xFF;
            int trail = at + 1 < bytes.length ? bytes[at + 1] & 0xFF : 0;
            if (lead < 0xA1 || trail < 0x40) {
                return -2;
            }
            return lead <= 0xA2 || (lead == 0xA3 && trail <= 0x43) ? 5 : lead >= 0xA4 && lead <= 0xC6 ? 4 : 0;
        }
    };

    private final String name;

    LegacyCharset(String name) {
        this.name = name;
    }

    /** How likely the character is that starts with the non-ASCII byte at {@code at}. */
    abstract int scoreAt(byte[] bytes, int at);

    static Charset likeliest(byte[] bytes) {
        LegacyCharset best = WESTERN;
        long bestScore = Long.MIN_VALUE;
        for (LegacyCharset candidate : values()) {
            long score = candidate.score(bytes);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return Charset.forName(best.name);
    }

    private long score(byte[] bytes) {
        long score = 0;
        int at = 0;
        while (at < bytes.length) {
            boolean ascii = bytes[at] >= 0;
            score += ascii ? 0 : scoreAt(bytes, at);
            at += ascii || this == WESTERN ? 1 : 2;
        }
        return score;
    }

    private static boolean isAlphanumeric(byte[] bytes, int at) {
        return at >= 0 && at < bytes.length && bytes[at] > 0 && Character.isLetterOrDigit(bytes[at]);
    }
}
