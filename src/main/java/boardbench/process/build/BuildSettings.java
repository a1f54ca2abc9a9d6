package boardbench.process.build;

import boardbench.process.Launcher;
import org.jspecify.annotations.Nullable;

/**
 * How a program is to be built.
 *
 * @param memoryMebibytes the memory limit, which a virtual machine must be told
 * @param keepsRedirections whether a source that redirects its streams to files is left as it is
 * @param functionName the usual name of the function, if a solution may be a function from a grid to a grid
 */
public record BuildSettings(
        Launcher launcher,
        int memoryMebibytes,
        boolean keepsRedirections,
        @Nullable String functionName) {}
