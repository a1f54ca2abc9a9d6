/**
 * A Go game as an immutable tree of nodes, the edits to that tree, and the move-numbering algorithm. Nothing here is
 * recursive, because a tree can be 100,000 nodes deep.
 *
 * <p>Nodes hold SGF properties under their SGF names. The common ones are AB and AW (add black or white setup stones),
 * AE (empty a point), PL (player to move), C (comment), LB (label), TR, SQ, CR and MA (triangle, square, circle and
 * cross), MN (move number), FG (figure break), VW (visible area) and PM (numbering style).
 */
@NullMarked
package boardbench.go.model;

import org.jspecify.annotations.NullMarked;
