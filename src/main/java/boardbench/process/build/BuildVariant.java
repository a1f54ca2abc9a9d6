package boardbench.process.build;

/** The builds that are compared with a judge's, in order to expose undefined behaviour. */
public enum BuildVariant {
    UNOPTIMISED,
    /** Unoptimised, and with a pattern in all memory that the program does not initialise. */
    CHECKING
}
