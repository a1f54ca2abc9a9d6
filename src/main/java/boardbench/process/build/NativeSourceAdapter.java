package boardbench.process.build;

import boardbench.process.Executables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Makes C and C++ that was written for Visual C++ or Dev-C++ compile elsewhere. No edit changes what the program computes,
 * and every line keeps its number for the compiler's messages.
 */
final class NativeSourceAdapter {
    private static final Pattern REDIRECTION =
            Pattern.compile("(?:std::|::)?\\bfreopen *\\([^;\\n]*?, *(stdin|stdout) *\\)");
    private static final Pattern CONDITIONAL = Pattern.compile("(?s)# *if.*?# *endif");
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+)main(\\s*\\(\\s*(?:void)?\\s*\\)\\s*\\{)");
    private static final Pattern SECURE_FUNCTION =
            Pattern.compile("\\b(?:[sf]?scanf|[sf]?printf|gets|strcpy|strcat)_s\\b");
    private static final Pattern KEY_FUNCTION = Pattern.compile("\\b_?getche?\\s*\\(");
    private static final Pattern OWN_KEY_FUNCTION =
            Pattern.compile("\\b(?:int|char|void|define)\\s+_?getche?\\b|curses\\.h");

    /** The resource that stands in for each header. A real header of the same name wins. */
    private static final Map<String, String> HEADERS = Map.of(
            "conio.h", "conio.h",
            "windows.h", "windows.h",
            "Windows.h", "windows.h",
            "stdafx.h", "precompiled.h",
            "pch.h", "precompiled.h",
            "implied.h", "implied.h",
            "secure.h", "secure.h",
            "bits/stdc++.h", "library.h");

    private NativeSourceAdapter() {}

    static boolean redirectsStreams(SourceFile source) {
        return REDIRECTION
                .matcher(CONDITIONAL.matcher(source.bareCode()).replaceAll(""))
                .find();
    }

    /** A {@code void main} is called from a real one, since a bare {@code return} would leave any value as the exit code. */
    static String adapt(SourceFile source, boolean keepsRedirections) {
        String withMain = VOID_MAIN
                .matcher(source.text())
                .replaceAll("void void_main(void); int main(void) { void_main(); return 0; } void$1void_main$2")
                .replaceAll("\\bvoid(\\s+main\\s*\\()", "int$1")
                .replaceAll("\\b_tmain(\\s*\\([^()]*?)_TCHAR\\b", "main$1char");
        return keepsRedirections ? withMain : REDIRECTION.matcher(withMain).replaceAll("($1)");
    }

    /** Writes the folder {@code include}, and returns the flags for the functions that are used without a header. */
    static List<String> writeHeaders(BuildFolder buildFolder) throws IOException {
        for (Map.Entry<String, String> header : HEADERS.entrySet()) {
            buildFolder.write(
                    buildFolder.resolve("include/" + header.getKey()), BuildFolder.resource(header.getValue()));
        }
        List<String> flags = new ArrayList<>();
        if (uses(buildFolder, SECURE_FUNCTION) && !Executables.ON_WINDOWS) {
            Collections.addAll(flags, "-include", "include/secure.h");
        }
        if (uses(buildFolder, KEY_FUNCTION) && !uses(buildFolder, OWN_KEY_FUNCTION)) {
            Collections.addAll(flags, "-include", "include/conio.h");
        }
        return flags;
    }

    private static boolean uses(BuildFolder buildFolder, Pattern pattern) {
        return buildFolder.sources().stream().anyMatch(source -> source.has(pattern));
    }
}
