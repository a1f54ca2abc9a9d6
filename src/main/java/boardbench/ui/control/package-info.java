/** Controls and dialogs that any part of the window can use. */
@NullMarked
package boardbench.ui.control;

import org.jspecify.annotations.NullMarked;
