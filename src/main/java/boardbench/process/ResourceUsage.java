package boardbench.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a process and its descendants use together. Outside Linux, only the time and the processes are known.
 *
 * @param folderIsFull whether the sandbox's file system has reached its limit
 * @param runnable whether a thread is computing, or is waiting only for a processor or a disk
 */
record ResourceUsage(
        Duration processorTime,
        long memoryKibibytes,
        int processes,
        int threads,
        boolean folderIsFull,
        boolean runnable) {
    static final ResourceUsage NONE = new ResourceUsage(Duration.ZERO, 0, 0, 0, false, false);

    private static final boolean HAS_PROC = new File("/proc/thread-self/children").exists();
    private static final int MILLIS_PER_TICK = 10;
    private static final Pattern MEMORY = Pattern.compile("Rss(?:Anon|Shmem):\\s*(\\d+)");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    static ResourceUsage of(Process root, boolean sandboxed) {
        if (HAS_PROC) {
            return readProc(root.pid(), sandboxed);
        }
        List<ProcessHandle> all =
                Stream.concat(Stream.of(root.toHandle()), root.descendants()).toList();
        Duration time = all.stream()
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
        return new ResourceUsage(time, 0, all.size(), 0, false, false);
    }

    private static ResourceUsage readProc(long root, boolean sandboxed) {
        long ticks = 0;
        long memory = 0;
        int processes = 0;
        int threads = 0;
        boolean folderIsFull = false;
        boolean runnable = false;
        Deque<String> pending = new ArrayDeque<>(List.of(Long.toString(root)));
        while (!pending.isEmpty() && threads <= SubprocessRunner.MAX_THREADS) {
            String process = "/proc/" + pending.remove();
            // These are the fields utime, stime, cutime and cstime.
            ticks += statFields(process)
                    .skip(11)
                    .limit(4)
                    .mapToLong(Long::parseLong)
                    .sum();
            memory += MEMORY.matcher(read(process + "/status"))
                    .results()
                    .mapToLong(found -> Long.parseLong(found.group(1)))
                    .sum();
            if (++processes == 2 && sandboxed) {
                folderIsFull = isFull(process);
            }
            for (File thread : Objects.requireNonNullElse(new File(process, "task").listFiles(), new File[0])) {
                threads++;
                runnable = runnable || statFields(thread.getPath()).limit(1).anyMatch(List.of("R", "D")::contains);
                NUMBER.matcher(read(thread + "/children")).results().forEach(child -> pending.add(child.group()));
            }
        }
        return new ResourceUsage(
                Duration.ofMillis(ticks * MILLIS_PER_TICK), memory, processes, threads, folderIsFull, runnable);
    }

    /** Until the sandbox's first process has become the shell, it still sees the system's own temporary folder. */
    private static boolean isFull(String firstProcess) {
        File folder = new File(firstProcess + "/root" + Sandbox.WORKING_FOLDER);
        if (!read(firstProcess + "/comm").equals("sh\n")) {
            return false;
        }
        // Both figures are 0 once the process has ended, so the total is read last.
        long free = folder.getFreeSpace();
        return folder.getTotalSpace() - free >= (long) Sandbox.FOLDER_MEBIBYTES << 20;
    }

    /** The fields of {@code stat} from the state on. The name before them may contain anything. */
    private static Stream<String> statFields(String folder) {
        String stat = read(folder + "/stat");
        return Stream.of(stat.substring(stat.lastIndexOf(')') + 1).strip().split(" "));
    }

    private static String read(String file) {
        try (InputStream stream = new FileInputStream(file)) {
            return new String(stream.readNBytes(8192), ISO_8859_1);
        } catch (IOException processHasEnded) {
            return "";
        }
    }

    /** The higher of each figure. */
    ResourceUsage max(ResourceUsage other) {
        return new ResourceUsage(
                processorTime.compareTo(other.processorTime) > 0 ? processorTime : other.processorTime,
                Math.max(memoryKibibytes, other.memoryKibibytes),
                Math.max(processes, other.processes),
                Math.max(threads, other.threads),
                folderIsFull || other.folderIsFull,
                runnable || other.runnable);
    }
}
