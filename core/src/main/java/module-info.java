/** The fewest moves on a grid, when a move is a straight run. */
module dev.rookway {
  requires static org.jspecify;

  exports dev.rookway;
}
