/** A game as an immutable tree of nodes, and its edits. Nothing here recurses: a tree can be 100,000 deep. */
@NullMarked
package boardbench.go.model;

import org.jspecify.annotations.NullMarked;
