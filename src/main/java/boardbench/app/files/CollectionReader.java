package boardbench.app.files;

import boardbench.core.BadInputException;
import boardbench.core.FileNameComparator;
import boardbench.core.InputProblem;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.DocumentReader;
import boardbench.document.FileNames;
import boardbench.document.ReadResult;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.text.LineReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads several files, and all files below several folders. Each file either gives boards or is listed as skipped. */
final class CollectionReader {
    private final List<Path> chosen;
    private final Path folder;
    private final Map<Path, LoadedInput> inputs = new LinkedHashMap<>();
    private final Map<Path, InputProblem> skipped = new LinkedHashMap<>();

    /** The boards of one puzzle as one document, and the warnings about their files. */
    record Joined<B>(Document<B> document, SourceFile source, List<Message> warnings) {}

    private CollectionReader(List<Path> chosen) {
        this.chosen = chosen;
        Path first = chosen.get(0);
        Path common = Files.isDirectory(first) ? first : first.resolveSibling("");
        for (Path path : chosen) {
            while (!path.startsWith(common) && common.getParent() != null) {
                common = common.getParent();
            }
        }
        folder = common;
    }

    /** Reads absolute paths. The files of a folder come in the order of their names. */
    static CollectionReader read(List<Path> chosen, List<DocumentReader<?>> readers, TaskMonitor monitor) {
        CollectionReader reader = new CollectionReader(chosen);
        Set<Path> files = new LinkedHashSet<>();
        chosen.forEach(path -> reader.collect(path, files, monitor));
        int done = 0;
        for (Path file : files) {
            monitor.reportProgress((double) done++ / files.size());
            try {
                reader.inputs.put(file, LoadedInput.read(file, null, null, readers));
            } catch (BadInputException e) {
                reader.skipped.put(file, e.problem());
            }
        }
        return reader;
    }

    private void collect(Path path, Set<Path> files, TaskMonitor monitor) {
        monitor.throwIfCancelled();
        if (!Files.isDirectory(path)) {
            files.add(path);
            return;
        }
        try (Stream<Path> listing = Files.list(path)) {
            List<Path> entries = listing.sorted(Comparator.comparing(FileNames::of, FileNameComparator.INSTANCE))
                    .toList();
            if (entries.isEmpty() && chosen.contains(path)) {
                skip(path, Message.of("boards.open.empty"));
            }
            for (Path entry : entries) {
                if (FileNames.of(entry).startsWith(".")) {
                    skip(entry, Message.of("boards.open.hidden"));
                } else if (Files.isRegularFile(entry) || Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    collect(entry, files, monitor);
                } else {
                    // Reading a pipe could wait for ever, and a link to a folder could lead in a circle.
                    skip(entry, Message.of("boards.open.special"));
                }
            }
        } catch (IOException e) {
            skip(path, IoErrorMessages.of(e));
        } catch (UncheckedIOException e) {
            skip(path, IoErrorMessages.of(Objects.requireNonNull(e.getCause())));
        }
    }

    private void skip(Path file, Message reason) {
        skipped.put(file, InputProblem.of(reason));
    }

    /** Whether the user chose only files, and no folder. */
    boolean hasOnlyFiles() {
        return chosen.stream().noneMatch(Files::isDirectory);
    }

    String name() {
        return FileNames.of(folder);
    }

    /** The puzzles among which the user must choose, because some files fit several. The best fit is first. */
    List<Puzzle<?>> rivalPuzzles() {
        Map<Puzzle<?>, Integer> counts = new LinkedHashMap<>();
        for (LoadedInput input : inputs.values()) {
            List<Puzzle<?>> fitting = fittingPuzzles(input);
            if (fitting.size() > 1) {
                fitting.forEach(puzzle -> counts.put(puzzle, 0));
            }
        }
        inputs.values()
                .forEach(input -> fittingPuzzles(input)
                        .forEach(puzzle -> counts.computeIfPresent(puzzle, (same, count) -> count + 1)));
        return counts.keySet().stream()
                .sorted(Comparator.comparing(puzzle -> -counts.getOrDefault(puzzle, 0)))
                .toList();
    }

    /** The puzzles in whose usual form a file is, or else all that can read it. */
    private static List<Puzzle<?>> fittingPuzzles(LoadedInput input) {
        boolean hasUsual =
                input.results().stream().anyMatch(result -> !result.source().fallback());
        return input.results().stream()
                .filter(result -> !hasUsual || !result.source().fallback())
                .<Puzzle<?>>map(ReadResult::puzzle)
                .toList();
    }

    /** The files by puzzle. A file goes to {@code preferred} if it fits that puzzle. */
    Map<Puzzle<?>, List<Path>> group(@Nullable Puzzle<?> preferred) {
        Map<Puzzle<?>, List<Path>> groups = new LinkedHashMap<>();
        inputs.forEach((file, input) -> {
            Puzzle<?> puzzle = input.results().stream()
                    .<Puzzle<?>>map(ReadResult::puzzle)
                    .filter(each -> each.equals(preferred))
                    .findFirst()
                    .orElse(fittingPuzzles(input).get(0));
            groups.computeIfAbsent(puzzle, absent -> new ArrayList<>()).add(file);
        });
        return groups;
    }

    void skipAsOtherPuzzle(List<Path> files, Puzzle<?> puzzle) {
        files.forEach(file -> skip(file, Message.of("boards.open.otherPuzzle", puzzle.title())));
    }

    /** Joins the boards of some of the files. The result is empty if all of them have to be skipped. */
    <B> Optional<Joined<B>> join(Puzzle<B> puzzle, List<Path> files) {
        List<B> boards = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<String> fileNames = new ArrayList<>();
        List<Message> warnings = new ArrayList<>();
        Set<Path> members = new HashSet<>();
        JudgeFormat<B> format = null;
        for (Path file : files) {
            LoadedInput input = Objects.requireNonNull(inputs.get(file));
            ReadResult<B> result = input.resultFor(puzzle);
            if (!result.source().readings().isEmpty()) {
                skip(file, Message.of("boards.open.ambiguous"));
            } else if (boards.size() + result.boards().size() > LineReader.MAX_BOARDS) {
                skip(file, Message.of("boards.open.tooMany", LineReader.MAX_BOARDS));
            } else {
                String fileName = nameOf(file);
                format = format == null ? result.format() : format;
                members.add(file);
                boards.addAll(result.boards());
                names.addAll(namesOf(result, file));
                fileNames.addAll(Collections.nCopies(result.boards().size(), fileName));
                result.warnings().forEach(warning -> warnings.add(warning.withSource(fileName)));
                if (input.charsetDetected()) {
                    warnings.add(InputProblem.of(Message.of(
                                    "app.read.detected",
                                    result.source().charset().name()))
                            .withSource(fileName));
                }
            }
        }
        SourceFile source = SourceFile.ofCollection(
                folder, new SourceFile.FileCollection(hasOnlyFiles() ? files : chosen, members));
        return format == null
                ? Optional.empty()
                : Optional.of(
                        new Joined<>(new Document<>(puzzle, format, boards, names, fileNames, 0), source, warnings));
    }

    /** A board without a name is named after its file. */
    private static List<String> namesOf(ReadResult<?> result, Path file) {
        String stem =
                FileNames.stem(file).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
        List<String> names = result.names();
        return IntStream.range(0, names.size())
                .mapToObj(i ->
                        names.get(i).isEmpty() ? stem + (names.size() == 1 ? "" : " (" + (i + 1) + ")") : names.get(i))
                .toList();
    }

    List<String> skippedNames() {
        return skipped.keySet().stream().map(this::nameOf).toList();
    }

    /** Each skipped file with the reason. */
    List<Message> skipReasons() {
        return skipped.entrySet().stream()
                .map(entry -> entry.getValue().withSource(nameOf(entry.getKey())))
                .toList();
    }

    private String nameOf(Path file) {
        return file.startsWith(folder) && !file.equals(folder)
                ? folder.relativize(file).toString()
                : FileNames.of(file);
    }
}
