/** Checks answers, and tests a user's program until it finds the smallest input on which that is wrong. */
@NullMarked
package boardbench.grading;

import org.jspecify.annotations.NullMarked;
