package dev.rookway;

/**
 * A place on a board. Whether it is on a given board is checked where it is used.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 */
public record Cell(int row, int column) {
  // Written out because a record's own methods cost tens of milliseconds to link at first use.

  @Override
  public boolean equals(Object other) {
    return other instanceof Cell cell && row == cell.row && column == cell.column;
  }

  @Override
  public int hashCode() {
    return row * 0x9E3779B1 + column;
  }

  @Override
  public String toString() {
    return "Cell[row=" + row + ", column=" + column + "]";
  }
}
