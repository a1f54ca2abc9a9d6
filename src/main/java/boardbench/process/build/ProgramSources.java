package boardbench.process.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that make up one program. Nothing else is visible to it when it is built and run.
 *
 * @param folder the folder of the submission
 * @param entry the source with the entry point, or an executable
 * @param files the entry, the other sources and headers, and the data files that they name
 */
public record ProgramSources(Path folder, Path entry, List<Path> files) {
    /** The programs among the files of one submission: none, one or several, in the order of their entry points' names. */
    public static List<ProgramSources> find(Path folder, List<Path> files) throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        List<Path> data = new ArrayList<>();
        for (Path file : files.stream().sorted().toList()) {
            if (SourceFile.languageOf(file).isPresent()) {
                sources.add(SourceFile.read(file));
            } else {
                data.add(file);
            }
        }
        List<SourceFile> entries = entries(
                sources,
                source -> Toolchain.of(source.language()).hasEntryPoint(source) || FunctionDriver.isSolution(source));
        List<SourceFile> found = entries.isEmpty() ? entries(sources, FunctionDriver::hasGridFunction) : entries;
        return found.stream()
                .map(entry -> assemble(folder, entry, found, sources, data))
                .toList();
    }

    /** A source that another one uses is a part of that one, whatever it could do alone, unless each uses the other. */
    private static List<SourceFile> entries(List<SourceFile> sources, Predicate<SourceFile> canStart) {
        List<SourceFile> candidates = sources.stream()
                .filter(source -> !source.isHeader())
                .filter(canStart)
                .toList();
        return candidates.stream()
                .filter(source -> candidates.stream()
                        .noneMatch(other -> !other.path().equals(source.path())
                                && isSameLanguage(source, other)
                                && reaches(other, source, sources, candidates)
                                && !Toolchain.of(source.language()).uses(source, other)))
                .toList();
    }

    /** Whether a source uses another one, directly or through a helper that it uses. */
    private static boolean reaches(SourceFile from, SourceFile to, List<SourceFile> sources, List<SourceFile> entries) {
        Toolchain toolchain = Toolchain.of(from.language());
        return toolchain.uses(from, to)
                || sources.stream()
                        .anyMatch(helper -> !entries.contains(helper)
                                && isSameLanguage(helper, from)
                                && toolchain.uses(from, helper)
                                && toolchain.uses(helper, to));
    }

    private static boolean isSameLanguage(SourceFile one, SourceFile other) {
        return Toolchain.of(one.language()).getClass()
                == Toolchain.of(other.language()).getClass();
    }

    private static ProgramSources assemble(
            Path folder, SourceFile entry, List<SourceFile> entries, List<SourceFile> sources, List<Path> data) {
        Map<Boolean, List<SourceFile>> byIsEntry = sources.stream()
                .filter(source -> isSameLanguage(source, entry))
                .collect(Collectors.partitioningBy(entries::contains));
        List<SourceFile> own = new ArrayList<>(List.of(entry));
        own.addAll(Toolchain.of(entry.language())
                .companions(entry, byIsEntry.getOrDefault(false, List.of()), byIsEntry.getOrDefault(true, List.of())));
        Stream<Path> named = data.stream()
                .filter(file ->
                        own.stream().anyMatch(source -> source.code().contains(String.valueOf(file.getFileName()))));
        return new ProgramSources(
                folder,
                entry.path(),
                Stream.concat(own.stream().map(SourceFile::path), named).toList());
    }

    /** A source that the user has named, with the sources around it that it refers to; or an executable. */
    public static ProgramSources of(Path file) throws IOException {
        Path folder = file.resolveSibling("");
        if (SourceFile.languageOf(file).isEmpty()) {
            return new ProgramSources(folder, file, List.of(file));
        }
        SourceFile entry = SourceFile.read(file);
        Toolchain toolchain = Toolchain.of(entry.language());
        Map<Path, SourceFile> found =
                new LinkedHashMap<>(Map.of(file.toAbsolutePath().normalize(), entry));
        List<SourceFile> pending = new ArrayList<>(List.of(entry));
        for (int i = 0; i < pending.size(); i++) {
            SourceFile source = pending.get(i);
            for (String reference : toolchain.references(source).distinct().toList()) {
                for (Path base : List.of(source.path(), file)) {
                    File other = new File(base.toAbsolutePath().toFile().getParentFile(), reference);
                    Path path = other.isFile() ? other.toPath().normalize() : file;
                    if (!Files.isSameFile(path, file)
                            && !found.containsKey(path)
                            && SourceFile.languageOf(path).isPresent()) {
                        SourceFile next = SourceFile.read(path);
                        found.put(path, next);
                        pending.add(next);
                    }
                }
            }
        }
        return assemble(folder, entry, List.of(entry), pending, List.of());
    }
}
