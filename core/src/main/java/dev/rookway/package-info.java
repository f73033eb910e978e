/**
 * Boards, move rules and the solver.
 *
 * <p>Rows and columns count from 0 at the top left. No argument may be null and no result is. An
 * empty result means that no route exists, never that a search gave up.
 */
package dev.rookway;
