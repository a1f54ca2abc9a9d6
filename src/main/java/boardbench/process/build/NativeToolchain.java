package boardbench.process.build;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.process.Executables;
import boardbench.process.Launcher;
import boardbench.process.Program;
import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds C and C++ with GCC or Clang. */
final class NativeToolchain implements Toolchain {
    private static final Pattern MAIN = Pattern.compile("\\b(?:_t)?main\\s*\\(");
    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*\"([^\"\\n]+)\"");
    private static final Pattern WARNING = Pattern.compile(
            "warning: .*\\[-W(?:return-type|(?:maybe-|sometimes-)?uninitialized|array-bounds|aggressive-loop)");
    private static final Pattern UNKNOWN_OPTION =
            Pattern.compile("unrecognized command.line option|invalid value '|unknown argument");
    private static final String PATTERN_FLAG = "-ftrivial-auto-var-init=pattern";
    private static final Pattern UNSUPPORTED_CHECK = Pattern.compile("auto-var-init|sanitize|ubsan");
    private static final List<String> SUFFIXES = List.of(".c", ".cpp", ".cc", ".cxx");

    private static final List<String> C_STANDARDS = List.of("-std=gnu11", "-std=gnu89");

    /**
     * Old standards come first, since names such as {@code size} clash with the library from C++17 on. The last attempt adds
     * the headers that other compilers imply, whose names could clash too.
     */
    private static final List<String> CPP_STANDARDS =
            List.of("-std=gnu++14", "-std=gnu++17", "-std=gnu++2b", "-std=gnu++11 -include include/implied.h");

    /** The arguments with which the program was built, apart from the optimisation and the output. */
    private List<String> arguments = List.of();

    private List<String> warnings = List.of();

    @Override
    public boolean hasEntryPoint(SourceFile source) {
        return source.has(MAIN);
    }

    private static Stream<String> includes(SourceFile source) {
        return INCLUDE.matcher(source.code())
                .results()
                .map(found -> found.group(1).replace('\\', '/'));
    }

    /** A header's functions are usually defined in the source of the same name. */
    @Override
    public Stream<String> references(SourceFile source) {
        return includes(source)
                .flatMap(path -> Stream.concat(
                        Stream.of(path), SUFFIXES.stream().map(suffix -> path.replaceFirst("\\.h\\w*$", suffix))));
    }

    @Override
    public boolean uses(SourceFile source, SourceFile other) {
        return includes(source).anyMatch(path -> ("/" + path).endsWith("/" + other.name()));
    }

    /** Every header is available. A source is linked with the entry points that are nearest to it in the folder tree. */
    @Override
    public List<SourceFile> companions(SourceFile entry, List<SourceFile> helpers, List<SourceFile> entries) {
        return helpers.stream()
                .filter(helper -> helper.isHeader()
                        || uses(entry, helper)
                        || entries.stream().allMatch(other -> other.sharedDepth(helper) <= entry.sharedDepth(helper)))
                .toList();
    }

    @Override
    public boolean redirectsStreams(SourceFile source) {
        return NativeSourceAdapter.redirectsStreams(source);
    }

    @Override
    public Program build(BuildFolder buildFolder) throws IOException, BadInputException, CompileException {
        return build(buildFolder, List.of("-O2", "-Wreturn-type", "-Wuninitialized", "-Warray-bounds"), List.of());
    }

    /** Memory that is not initialised gets a pattern, and an index outside a container stops the program on its line. */
    @Override
    public DebugBuild buildForTracing(BuildFolder buildFolder) throws IOException, BadInputException, CompileException {
        Path gdb = Executables.findAll("gdb")
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of("process.trace.install.gdb")))
                .toRealPath();
        List<String> flags = new ArrayList<>(List.of("-g", "-O0", "-w", "-D_GLIBCXX_ASSERTIONS"));
        if (buildFolder.sources().stream().anyMatch(source -> source.code().contains("sync_with_stdio"))) {
            flags.add("-DBOARDBENCH_OWN_BUFFER");
        }
        List<String> added = List.of(buildFolder
                .write(buildFolder.resolve("traced.c"), BuildFolder.resource("traced.h"))
                .toString());
        Program program;
        try {
            program = build(
                    buildFolder,
                    Stream.concat(flags.stream(), Stream.of(PATTERN_FLAG, "-fsanitize=bounds"))
                            .toList(),
                    added);
        } catch (CompileException e) {
            if (!UNSUPPORTED_CHECK.matcher(e.diagnostics()).find()) {
                throw e;
            }
            program = build(buildFolder, flags, added);
        }
        program = withFilledHeap(program);
        Program tracer = program.withWords(List.of(gdb.toString()));
        for (Path part : Installation.partsAround(gdb).toList()) {
            tracer = tracer.withReadable(part);
        }
        return DebugBuild.of(buildFolder, program, tracer, buildFolder::copyOf);
    }

    private Program build(BuildFolder buildFolder, List<String> flags, List<String> addedSources)
            throws IOException, BadInputException, CompileException {
        List<String> common = new ArrayList<>(List.of("-fpermissive", "-DONLINE_JUDGE", "-idirafter", "include"));
        common.addAll(NativeSourceAdapter.writeHeaders(buildFolder));
        Set<Path> folders = new LinkedHashSet<>();
        List<String> helpers = new ArrayList<>();
        for (SourceFile source : buildFolder.sources()) {
            Path copy = buildFolder.write(
                    buildFolder.copyOf(source),
                    NativeSourceAdapter.adapt(source, buildFolder.settings().keepsRedirections()));
            folders.add(copy.resolveSibling(""));
            if (isLinked(source, buildFolder)) {
                helpers.add(copy.toString());
            }
        }
        folders.forEach(folder -> Collections.addAll(common, "-iquote", folder.toString()));
        Path main = buildFolder.copyOf(buildFolder.entry());
        Optional<String> driver = buildFolder.driver();
        if (driver.isPresent()) {
            main = buildFolder.write(
                    buildFolder.resolve("driver.cpp"),
                    driver.get().replace("$SOURCE", main.toString().replace('\\', '/')));
        }
        // Without -x, a suffix in capitals would choose another language or none.
        Collections.addAll(common, "-x", language(buildFolder) == SourceLanguage.C ? "c" : "c++", main.toString());
        common.addAll(addedSources);
        try {
            return buildInAnyStandard(
                    buildFolder,
                    flags,
                    Stream.concat(common.stream(), helpers.stream()).toList());
        } catch (CompileException together) {
            if (helpers.isEmpty()) {
                throw together;
            }
            // The other sources may be drafts that the program does not need.
            try {
                return buildInAnyStandard(buildFolder, flags, common);
            } catch (CompileException alone) {
                throw together;
            }
        }
    }

    private boolean isLinked(SourceFile helper, BuildFolder buildFolder) {
        return !helper.isHeader()
                && !helper.path().equals(buildFolder.entry().path())
                && buildFolder.sources().stream().noneMatch(user -> uses(user, helper));
    }

    private static SourceLanguage language(BuildFolder buildFolder) {
        return buildFolder.entry().language();
    }

    private Program buildInAnyStandard(BuildFolder buildFolder, List<String> flags, List<String> inputs)
            throws IOException, BadInputException, CompileException {
        List<CompileException> failures = new ArrayList<>();
        List<String> standards =
                new ArrayList<>(language(buildFolder) == SourceLanguage.C ? C_STANDARDS : CPP_STANDARDS);
        for (int i = 0; i < standards.size(); i++) {
            arguments = Stream.concat(Stream.of(standards.get(i).split(" ")), inputs.stream())
                    .toList();
            try {
                String printed = compile(buildFolder, "program", flags.toArray(String[]::new));
                warnings =
                        printed.lines().filter(WARNING.asPredicate()).distinct().toList();
                return program(buildFolder, "program");
            } catch (CompileException e) {
                if (standards.get(i).endsWith("2b")
                        && UNKNOWN_OPTION.matcher(e.diagnostics()).find()) {
                    standards.add(i + 1, "-std=gnu++2a");
                } else {
                    failures.add(e);
                }
            }
        }
        throw Collections.min(failures, Comparator.comparingLong(CompileException::errorCount));
    }

    @Override
    public Optional<Program> rebuild(BuildFolder buildFolder, BuildVariant variant)
            throws IOException, BadInputException, CompileException {
        String name = variant.name().toLowerCase(Locale.ROOT);
        if (variant == BuildVariant.UNOPTIMISED) {
            compile(buildFolder, name, "-O0", "-w");
            return Optional.of(program(buildFolder, name));
        }
        // A bool that holds the pattern passes both "if (flag)" and "if (!flag)", so reading one is made to crash.
        compile(buildFolder, name, "-O0", "-w", PATTERN_FLAG, "-fsanitize=bool", "-fsanitize-undefined-trap-on-error");
        return Optional.of(withFilledHeap(program(buildFolder, name)));
    }

    /** With this variable, the GNU C library fills what malloc and new return. */
    private static Program withFilledHeap(Program program) {
        return program.withVariable("MALLOC_PERTURB_", "1");
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    private String compile(BuildFolder buildFolder, String name, String... flags)
            throws IOException, BadInputException, CompileException {
        List<String> all = new ArrayList<>(List.of(flags));
        all.addAll(arguments);
        Collections.addAll(all, "-o", Executables.fileName(name), "-lm", "-pthread");
        // Windows and macOS take the size of the stack from the executable.
        int stackBytes = Launcher.STACK_MEBIBYTES << 20;
        if (Executables.ON_WINDOWS) {
            all.add("-Wl,--stack," + stackBytes);
        } else if (System.getProperty("os.name").startsWith("Mac")) {
            all.add("-Wl,-stack_size,0x" + Integer.toHexString(stackBytes));
        }
        return buildFolder.compile(compiler(buildFolder), all);
    }

    private static Program program(BuildFolder buildFolder, String name) throws IOException, BadInputException {
        return buildFolder.program(
                compiler(buildFolder).files(),
                List.of(buildFolder.resolve(Executables.fileName(name)).toString()));
    }

    /** The compiler keeps the name of its link, from which Clang tells the language. */
    private static Installation compiler(BuildFolder buildFolder) throws IOException, BadInputException {
        return Installation.of(language(buildFolder), tool -> {
            Path named = tool.resolveSibling("").toRealPath().resolve(tool.getFileName());
            // The sandbox shows only folders named bin, so a link in any other is followed.
            while (Files.isSymbolicLink(named) && !named.resolveSibling("").endsWith("bin")) {
                named = named.resolveSibling(Files.readSymbolicLink(named)).normalize();
            }
            return new Installation(
                    named,
                    Stream.of(named, tool.toRealPath())
                            .flatMap(Installation::partsAround)
                            .distinct()
                            .toList());
        });
    }
}
