/** The windows and their menus. */
@NullMarked
package boardbench.app.window;

import org.jspecify.annotations.NullMarked;
