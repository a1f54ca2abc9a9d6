/** The Match 3 tab's tools, gestures and panel. */
@NullMarked
package boardbench.match3.ui;

import org.jspecify.annotations.NullMarked;
