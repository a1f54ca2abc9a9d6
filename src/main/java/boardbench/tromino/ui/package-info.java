/** The Tromino tab's tools, gestures and panel. */
@NullMarked
package boardbench.tromino.ui;

import org.jspecify.annotations.NullMarked;
