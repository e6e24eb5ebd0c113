/** Benchmarks of the rope game. */
@NullMarked
package snapjaw.bench.rope;

import org.jspecify.annotations.NullMarked;
