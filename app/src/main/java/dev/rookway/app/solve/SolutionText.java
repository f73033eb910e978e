package dev.rookway.app.solve;

import dev.rookway.Board;
import dev.rookway.Cell;
import dev.rookway.Distances;
import dev.rookway.Move;
import dev.rookway.Route;
import dev.rookway.Rule;
import dev.rookway.Solver;
import dev.rookway.Tile;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.map.Question;
import dev.rookway.app.text.BoardText;
import dev.rookway.app.text.Style;
import dev.rookway.formats.Positions;
import dev.rookway.formats.text.English;
import dev.rookway.formats.text.MoveWords;
import java.util.ArrayList;
import java.util.List;

/** The answer for people. */
record SolutionText(Question question, Solver solver, Terminal terminal) implements SolutionReport {
  /** A terminal gets only the two ends of a longer list of moves. */
  private static final int MAX_LISTED_MOVES = 200;

  private static final int MOVES_AT_EACH_END = 20;

  @Override
  public void printRoute(Route route) {
    List<Move> moves = route.moves();
    Cell start = question.requireStart();
    Cell goal = moves.isEmpty() ? start : moves.get(moves.size() - 1).to();
    print(
        Style.BOLD.paint(English.count(moves.size(), "move"), terminal.colour())
            + (" from " + Positions.format(start) + " to " + Positions.format(goal))
            + (" under " + question.rule())
            + (moves.isEmpty()
                ? ": the start is a goal."
                : ", with " + English.count(route.turnCount(), "turn") + "."));
    if (!moves.isEmpty()) {
      print("");
    }
    if (terminal.outIsTerminal() && moves.size() > MAX_LISTED_MOVES) {
      list(moves, 0, MOVES_AT_EACH_END);
      print("  ... " + (moves.size() - 2 * MOVES_AT_EACH_END) + " more; a pipe or file gets all");
      list(moves, moves.size() - MOVES_AT_EACH_END, moves.size());
    } else {
      list(moves, 0, moves.size());
    }
    print("");
    board().route(route).print(terminal);
  }

  private void list(List<Move> moves, int from, int to) {
    int width = String.valueOf(moves.size()).length() + 2;
    for (int i = from; i < to; i++) {
      String number = String.valueOf(i + 1);
      print(" ".repeat(width - number.length()) + number + ". " + MoveWords.describe(moves.get(i)));
    }
  }

  @Override
  public void printNoRoute(long reachableCells) {
    Cell start = question.requireStart();
    print(
        Style.BOLD.paint("No route", terminal.colour())
            + (" from " + Positions.format(start) + " to " + Wording.goals(question.goals()))
            + (" under " + question.rule() + ": " + reason(start) + "."));
    BoardText board = board();
    List<Cell> reached = board.fits(terminal) ? openCellsReached(start) : List.of();
    print(
        (English.count(reachableCells, "cell") + " can be reached, counting the start")
            + (reached.isEmpty() ? ".\n" : "; + marks the open ones.\n"));
    board.marks(reached, '+').print(terminal);
  }

  private String reason(Cell start) {
    List<Cell> goals = question.goals();
    boolean anyOpen = false;
    boolean anyOnStartColour = false;
    for (Cell goal : goals) {
      anyOpen |= question.canStandOn(goal);
      anyOnStartColour |= (goal.row() + goal.column() + start.row() + start.column()) % 2 == 0;
    }
    String subject = goals.size() == 1 ? "the goal" : "every goal";
    if (!anyOpen) {
      return subject
          + " is "
          + (goals.size() == 1 ? question.obstacle(goals.get(0)) : "a wall or a hole");
    }
    if (question.rule().equals(Rule.bishop()) && !anyOnStartColour) {
      return subject + " is on the other colour, which a bishop never reaches";
    }
    if (question.rule().equals(Rule.slideToStop())
        && Solver.of(question.board(), Rule.slide()).routeToAny(start, goals).isPresent()) {
      return "the piece can pass over a goal, but never rests on one";
    }
    return subject + " is cut off";
  }

  private List<Cell> openCellsReached(Cell start) {
    Board board = question.board();
    Distances distances = solver.distancesFrom(start);
    List<Cell> reached = new ArrayList<>();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        Cell cell = new Cell(row, column);
        if (distances.moves(cell).orElse(0) > 0 && board.tile(cell).equals(Tile.OPEN)) {
          reached.add(cell);
        }
      }
    }
    return reached;
  }

  private BoardText board() {
    return BoardText.of(question.board()).start(question.requireStart()).goals(question.goals());
  }

  private void print(String line) {
    terminal.out().print(line + "\n");
  }
}
