/** What all tabs share: the session, the board view, the step player, the side panel and the theme. */
@NullMarked
package boardbench.ui;

import org.jspecify.annotations.NullMarked;
