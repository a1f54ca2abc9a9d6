/** The window: its tabs and menus, and the opening, saving and keeping of files. */
@NullMarked
package boardbench.app;

import org.jspecify.annotations.NullMarked;
