/** The board and the basic algorithm of Latin squares. */
@NullMarked
package boardbench.latin.model;

import org.jspecify.annotations.NullMarked;
