/** Page layout for exports: blocks of text and boards, arranged on paper. */
@NullMarked
package boardbench.draw.page;

import org.jspecify.annotations.NullMarked;
