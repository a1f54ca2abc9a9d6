package boardbench.core;

import java.util.Objects;

/** The version of this build. */
public final class Version {
    private Version() {}

    /** The version in the jar's manifest, or "unpackaged" if the classes are not run from a jar. */
    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
