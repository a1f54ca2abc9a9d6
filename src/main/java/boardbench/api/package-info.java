/** The public API, and the only package that stays compatible between releases. It does not need JavaFX. */
@NullMarked
package boardbench.api;

import org.jspecify.annotations.NullMarked;
