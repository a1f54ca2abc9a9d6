/** A user's work and its life: reading it, undoing, the {@code .board} file, safe saving and recovery. */
@NullMarked
package boardbench.document;

import org.jspecify.annotations.NullMarked;
