/** The state behind a tab: its document, solution, view and background jobs. Nothing here is a JavaFX node. */
@NullMarked
package boardbench.ui.session;

import org.jspecify.annotations.NullMarked;
