/**
 * Drawing code that the screen and all exports share. A {@link boardbench.draw.Picture} paints with a
 * {@link boardbench.draw.Pen}, which converts cells to pixels through a {@link boardbench.draw.Viewport} and draws on a
 * {@link boardbench.draw.Surface}.
 */
@NullMarked
package boardbench.draw;

import org.jspecify.annotations.NullMarked;
