/** The preview of a sheet, in which the user chooses the cells of a board. */
@NullMarked
package boardbench.app.sheet;

import org.jspecify.annotations.NullMarked;
