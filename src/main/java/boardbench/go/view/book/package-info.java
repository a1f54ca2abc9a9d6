/** Lays games out as the pages of a book. */
@NullMarked
package boardbench.go.view.book;

import org.jspecify.annotations.NullMarked;
