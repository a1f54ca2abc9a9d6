/**
 * Reads and writes the judge's format and SGF. Also reads Tygem's GIB, WBaduk's NGF, Pandanet's UGF and the diagrams of
 * Sensei's Library.
 */
@NullMarked
package boardbench.go.io;

import org.jspecify.annotations.NullMarked;
