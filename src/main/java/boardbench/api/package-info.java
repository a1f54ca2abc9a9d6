/** The one package that other programs may use. It needs no JavaFX, and is kept compatible from release to release. */
@NullMarked
package boardbench.api;

import org.jspecify.annotations.NullMarked;
