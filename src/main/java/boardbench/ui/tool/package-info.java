/** What input on a board does: the tools of the tabs. */
@NullMarked
package boardbench.ui.tool;

import org.jspecify.annotations.NullMarked;
