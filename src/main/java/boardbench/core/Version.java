package boardbench.core;

import java.util.Objects;

/** The version of this build. */
public final class Version {
    private Version() {}

    /** From the jar's manifest, which loose classes do not have. */
    public static String current() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
