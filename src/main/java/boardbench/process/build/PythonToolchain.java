package boardbench.process.build;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import boardbench.process.Program;
import boardbench.process.SourceLanguage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the syntax of a Python program, and runs it with the interpreter on the PATH. */
final class PythonToolchain implements Toolchain {
    private static final List<String> OPTIONS = List.of("-B", "-X", "utf8");
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)(?:^|;)[ \\t]*(?:from[ \\t]+([\\w.]+)[ \\t]+)?import[ \\t]+([^;\\n]+)",
            Pattern.UNICODE_CHARACTER_CLASS);

    /** An unindented line that is not an import, a definition, the end of a bracket or the assignment of a constant. */
    private static final Pattern STATEMENT = Pattern.compile(
            "(?m)^(?!(?:import|from|def|class|async)\\b|[\\w, ]+(?::[^=\\n]+)?=[^(\\n]*$)[^\\s@)\\]}\"]");

    private static final Pattern TOOL_IMPORT =
            Pattern.compile("(?m)^(?:import|from)\\s+(?:unittest|pytest|setuptools)\\b");
    private static final Pattern READS_INPUT = Pattern.compile("\\binput\\s*\\(|\\bstdin\\b");
    private static final Pattern REDIRECTION =
            Pattern.compile("(?m)^([ \\t]*)sys\\.std(?:in|out) *= *open\\( *r?[\"'](?!/dev/)[^()\\n]*\\)");

    /** A popular editor extension submits only the lines between its two markers. */
    private static final Pattern BEFORE_SUBMITTED_CODE = Pattern.compile("(?s)\\A.*?# @lc code=start");

    /** The current folder is first dropped from the search path, since it may hold submissions. */
    private static final String PRINT_INSTALLATION =
            "import sys; sys.path[:] = filter(None, sys.path); import site; print('\\n'.join("
                    + "[sys.executable, site.getusersitepackages(), sys.prefix, getattr(sys, 'base_prefix', sys.prefix)]))";

    /** Any script that does something could be the program, except a unit test or an installer. */
    @Override
    public boolean hasEntryPoint(SourceFile source) {
        return source.has(STATEMENT)
                && !source.name().equals("__init__.py")
                && (source.has(READS_INPUT) || !source.has(TOOL_IMPORT));
    }

    @Override
    public Stream<String> references(SourceFile source) {
        List<String> modules = new ArrayList<>();
        IMPORT.matcher(source.bareCode()).results().forEach(found -> {
            String from = found.group(1) == null ? "" : found.group(1) + ".";
            modules.add(from);
            Stream.of(found.group(2).split(","))
                    .forEach(name -> modules.add(from + name.replaceAll("\\sas\\s.*|[\\s()*]", "")));
        });
        return modules.stream()
                .map(module -> module.replaceAll("^\\.+|\\.+$", "").replace('.', '/'))
                .filter(path -> !path.isEmpty())
                .flatMap(path -> Stream.of(path + ".py", path + "/__init__.py"));
    }

    /** Modules are loaded only when they are imported, so all of them are available. */
    @Override
    public List<SourceFile> companions(SourceFile entry, List<SourceFile> helpers, List<SourceFile> entries) {
        return Stream.concat(
                        helpers.stream(), entries.stream().filter(other -> !other.equals(entry) && uses(entry, other)))
                .toList();
    }

    @Override
    public boolean redirectsStreams(SourceFile source) {
        return REDIRECTION.matcher(source.code()).find();
    }

    @Override
    public Program build(BuildFolder buildFolder) throws IOException, BadInputException, CompileException {
        Installation python = Installation.of(SourceLanguage.PYTHON, PythonToolchain::locate);
        for (SourceFile source : buildFolder.sources()) {
            buildFolder.write(
                    buildFolder.copyOf(source),
                    adapt(source.text(), buildFolder.settings().keepsRedirections()));
        }
        String script = buildFolder.copyOf(buildFolder.entry()).toString();
        buildFolder.compile(python, List.of("-I", "-S", "-X", "utf8", "-m", "py_compile", script));
        List<String> words = new ArrayList<>(List.of(python.executable().toString()));
        words.addAll(OPTIONS);
        Optional<String> driver = buildFolder.driver();
        if (driver.isPresent()) {
            words.add(buildFolder
                    .write(buildFolder.resolve("driver.py"), driver.get())
                    .toString());
        }
        words.add(script);
        // The sandbox has another home folder, so the user's own packages are named. A package's absolute imports need
        // its root.
        String searchPath =
                buildFolder.resolve("src") + File.pathSeparator + python.files().get(0);
        return buildFolder
                .program(python.files(), words)
                .withVariable("PYTHONPATH", searchPath)
                .withVariable("PYTHONHASHSEED", "0")
                .withVariable("OPENBLAS_NUM_THREADS", "1");
    }

    @Override
    public DebugBuild buildForTracing(BuildFolder buildFolder) throws IOException, BadInputException, CompileException {
        Program program = build(buildFolder);
        Path script = buildFolder.write(
                buildFolder.resolve("tracer/boardbench_tracer.py"), BuildFolder.resource("tracer.py"));
        List<String> words = new ArrayList<>(program.words());
        words.addAll(1 + OPTIONS.size(), List.of("-u", script.toString()));
        return DebugBuild.of(buildFolder, program, program.withWords(words), buildFolder::copyOf);
    }

    /** The copy is UTF-8, whatever the original declares, and every line keeps its number. */
    private static String adapt(String text, boolean keepsRedirections) {
        String submitted = BEFORE_SUBMITTED_CODE
                .matcher(text.replaceFirst("(?m)^#.*coding[:=].*", ""))
                .replaceFirst(header -> header.group().replaceAll("[^\\n]", ""));
        return keepsRedirections ? submitted : REDIRECTION.matcher(submitted).replaceAll("$1pass");
    }

    /** The first of the installation's files is the folder of the user's own packages. */
    private static Installation locate(Path tool) throws IOException, BadInputException {
        List<Path> paths = Installation.ask(tool, "-E", "-X", "utf8", "-c", PRINT_INSTALLATION)
                .output()
                .lines()
                .map(Path::of)
                .toList();
        if (paths.size() != 4) {
            throw new BadInputException(Message.of("process.build.install.python"));
        }
        // A link from a folder such as ~/.local/bin is followed, but a virtual environment is known by its own link.
        Path executable = paths.get(0).startsWith(paths.get(2))
                ? paths.get(0)
                : paths.get(0).toRealPath();
        return new Installation(
                executable,
                Stream.of(
                                Stream.of(paths.get(1)),
                                paths.stream().skip(2).flatMap(Installation::partsOf),
                                Installation.partsAround(executable.toRealPath()))
                        .flatMap(parts -> parts)
                        .distinct()
                        .toList());
    }
}
