/** Draws a board once, for every medium: a {@link boardbench.draw.Picture} paints in named inks, through a {@link boardbench.draw.Viewport}, on any {@link boardbench.draw.Surface}. */
@NullMarked
package boardbench.draw;

import org.jspecify.annotations.NullMarked;
