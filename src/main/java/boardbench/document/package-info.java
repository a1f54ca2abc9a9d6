/** Documents: reading them, undo, the {@code .board} format, atomic saving and recovery copies. */
@NullMarked
package boardbench.document;

import org.jspecify.annotations.NullMarked;
