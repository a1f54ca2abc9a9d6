package boardbench.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import boardbench.core.BadInputException;
import boardbench.core.ShutdownHook;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.text.InputFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns a source file into a program that can be run. A copy of the source is compiled and run in a temporary folder, so
 * nothing is written beside the original. Closing the builder deletes that folder.
 */
public final class ProgramBuilder implements AutoCloseable {
    private static final Duration COMPILE_TIME_LIMIT = Duration.ofMinutes(2);
    private static final Pattern JAVA_CLASS = Pattern.compile("(?m)^\\s*(public\\s+)?(?:final\\s+)?class\\s+(\\w+)");

    private static final List<List<String>> C_ATTEMPTS = List.of(List.of("-std=gnu11"), List.of("-std=gnu89"));
    private static final List<List<String>> CPP_ATTEMPTS = List.of(
            List.of("-std=gnu++14"), List.of("-std=gnu++2a"), List.of("-std=gnu++11", "-include", "include/implied.h"));

    /** What Visual C++ and old versions of Dev-C++ declare without being asked. */
    private static final String IMPLIED_H = """
            #include <algorithm>
            #include <climits>
            #include <math.h>
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            #include <string>
            """;

    private static final String WINDOWS_H = """
            #include <stdlib.h>
            #include <string.h>
            #define Sleep(time)
            #define SetConsoleOutputCP(page)
            """;

    /** Stand-ins for the Windows headers that course programs use to pause. A real header of the same name wins. */
    private static final Map<String, String> WINDOWS_HEADERS = Map.of(
            "conio.h",
            """
            #pragma once
            static int getch(void) { return 13; }
            static int _getch(void) { return 13; }
            static int getche(void) { return 13; }
            static void clrscr(void) {}
            """,
            "windows.h",
            WINDOWS_H,
            "Windows.h",
            WINDOWS_H,
            "stdafx.h",
            "#include <stdio.h>\n",
            "implied.h",
            IMPLIED_H,
            "pch.h",
            "");

    private final Path folder = Files.createTempDirectory("boardbench-");
    private final ShutdownHook shutdownHook;

    private boolean removedRedirection;
    private boolean addedDriver;

    public ProgramBuilder() throws IOException {
        shutdownHook = ShutdownHook.add(this::deleteFolder);
    }

    /** Builds a source file, or takes an executable as it is. Throws {@link BadInputException} if a tool is missing. */
    public Program build(Path file, TaskMonitor monitor) throws IOException, BadInputException, CompileException {
        SourceLanguage language = SourceLanguage.of(file).orElse(null);
        if (language == null) {
            if (!Files.isExecutable(file)) {
                throw new BadInputException(Message.of("grading.build.unknown", file.toString()));
            }
            return program(file.toAbsolutePath().toString());
        }
        String source = ProcessResult.decodeOutput(InputFiles.read(file));
        removedRedirection = SourceAdapter.redirectsStreams(source, language);
        Optional<String> driver = LeetCodeDriver.forSource(source, language);
        addedDriver = driver.isPresent();
        return switch (language) {
            case C, CPP -> buildNative(file, source, language, driver, monitor);
            case JAVA -> buildJava(source, driver, monitor);
            case PYTHON -> buildPython(source, driver, monitor);
        };
    }

    /** Whether the source that was built got a driver, which reads and writes in LeetCode's form. */
    public boolean addedDriver() {
        return addedDriver;
    }

    /** Whether the source that was built sends a standard stream to a file, which its copy does not. */
    public boolean removedRedirection() {
        return removedRedirection;
    }

    /**
     * Tries an old standard and then a new one, since names such as {@code size} clash with the library from C++17 on.
     * The last attempt adds the headers that other compilers imply, whose names could clash too.
     * There is no optimisation, under which a function that lacks its {@code return} would crash.
     */
    private Program buildNative(
            Path file, String source, SourceLanguage language, Optional<String> driver, TaskMonitor monitor)
            throws IOException, BadInputException, CompileException {
        boolean isC = language == SourceLanguage.C;
        String name = isC ? "solution.c" : "solution.cpp";
        write(name, SourceAdapter.adaptNative(source));
        Files.createDirectory(folder.resolve("include"));
        for (Map.Entry<String, String> header : WINDOWS_HEADERS.entrySet()) {
            write("include/" + header.getKey(), header.getValue());
        }
        String executable =
                folder.resolve(SourceLanguage.executableName("program")).toString();
        Program compiler = program(
                language.requireTool().toString(),
                driver.isPresent() ? write("driver.cpp", driver.get()) : name,
                "-o",
                executable,
                "-w",
                "-fpermissive",
                "-DONLINE_JUDGE",
                "-Dscanf_s=scanf",
                "-Dprintf_s=printf",
                "-iquote",
                String.valueOf(file.toAbsolutePath().getParent()),
                "-idirafter",
                "include",
                "-lm");
        List<String> failures = new ArrayList<>();
        for (List<String> flags : isC ? C_ATTEMPTS : CPP_ATTEMPTS) {
            try {
                compile(compiler.withArguments(flags), monitor);
                return program(executable);
            } catch (CompileException e) {
                failures.add(e.diagnostics());
            }
        }
        throw new CompileException(Collections.min(failures, Comparator.comparingInt(String::length))
                .replace(name, String.valueOf(file.getFileName())));
    }

    /** The copy is named after its public class, so the original may have any name. */
    private Program buildJava(String source, Optional<String> driver, TaskMonitor monitor)
            throws IOException, BadInputException, CompileException {
        Path javac = SourceLanguage.JAVA.requireTool();
        String name = JAVA_CLASS
                .matcher(source)
                .results()
                .min(Comparator.comparing(found -> found.group(1) == null))
                .map(found -> found.group(2))
                .orElse("Main");
        String body = SourceAdapter.adaptJava(source);
        List<String> files = new ArrayList<>(
                List.of(write(name + ".java", driver.isPresent() ? "import java.util.*; " + body : body)));
        if (driver.isPresent()) {
            files.add(write("BoardbenchDriver.java", driver.get()));
        }
        compile(
                program(
                                javac.toString(),
                                "-J-XX:TieredStopAtLevel=1",
                                "-encoding",
                                "UTF-8",
                                "-nowarn",
                                "-proc:none",
                                "-cp",
                                ".")
                        .withArguments(files),
                monitor);
        return program(
                javac.resolveSibling(SourceLanguage.executableName("java")).toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xss64m",
                "-cp",
                ".",
                driver.isPresent() ? "BoardbenchDriver" : findMainClass(name));
    }

    private String findMainClass(String preferred) throws IOException, BadInputException {
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> classes = Files.newDirectoryStream(folder, "*.class")) {
            for (Path file : classes) {
                String constants = Files.readString(file, ISO_8859_1);
                if (constants.contains("\0\4main") && constants.contains("([Ljava/lang/String;)V")) {
                    names.add(String.valueOf(file.getFileName()).replace(".class", ""));
                }
            }
        }
        if (names.isEmpty()) {
            throw new BadInputException(Message.of("grading.build.noMain"));
        }
        return names.contains(preferred) ? preferred : Collections.min(names);
    }

    private Program buildPython(String source, Optional<String> driver, TaskMonitor monitor)
            throws IOException, BadInputException, CompileException {
        String python = SourceLanguage.PYTHON.requireTool().toString();
        String name = write("solution.py", SourceAdapter.adaptPython(source));
        compile(program(python, "-X", "utf8", "-m", "py_compile", name), monitor);
        return program(python, "-X", "utf8", driver.isPresent() ? write("driver.py", driver.get()) : name);
    }

    private String write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
        return name;
    }

    private Program program(String... words) {
        return new Program(List.of(words), folder);
    }

    private static void compile(Program compiler, TaskMonitor monitor)
            throws IOException, BadInputException, CompileException {
        try (SubprocessRunner runner = new SubprocessRunner(compiler)) {
            ProcessResult result = runner.run(
                    new ProgramRunner.Request("", false, COMPILE_TIME_LIMIT, SubprocessRunner.MAX_OUTPUT_MEBIBYTES),
                    monitor);
            if (result.ending() == ProcessResult.Ending.TIMED_OUT) {
                throw new BadInputException(Message.of("grading.build.slow", COMPILE_TIME_LIMIT.toSeconds()));
            }
            if (result.ending() != ProcessResult.Ending.FINISHED) {
                throw new CompileException(result.output() + runner.errorOutputStart());
            }
        }
    }

    private void deleteFolder() {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // What cannot be listed is left to the system, which clears its temporary folder.
        }
    }

    @Override
    public void close() {
        deleteFolder();
        shutdownHook.remove();
    }
}
