package dev.rookway.app.stress.report;

import dev.rookway.Cell;
import dev.rookway.Move;
import dev.rookway.Plan;
import dev.rookway.Positions;
import dev.rookway.Route;
import dev.rookway.Solver;
import dev.rookway.TeamSolver;
import dev.rookway.app.cli.Terminal;
import dev.rookway.app.text.BoardText;
import dev.rookway.app.text.PlanText;
import dev.rookway.formats.Puzzle;
import dev.rookway.formats.picture.Drawing;
import dev.rookway.formats.picture.Drawings;
import dev.rookway.formats.text.MoveWords;
import dev.rookway.judge.Problem;
import java.util.List;
import java.util.Optional;

/** A counter-example's board and a best route on it, with positions as its judge counts them. */
public record RouteReport(Problem problem, Puzzle puzzle) {
  private static final int MAX_LISTED_MOVES = 20;

  /** Tells a base and an order apart. */
  private static final Cell PROBE = new Cell(0, 1);

  /** Prints it, with a lead such as "Case 2. " in front. */
  void print(String lead, Terminal terminal) {
    Printer printer = new Printer(terminal.out());
    BoardText board = new BoardText(puzzle).countingFrom(origin());
    if (hasHelpers()) {
      printPlan(lead, terminal);
      return;
    }
    Optional<Route> route = route();
    if (route.isPresent()) {
      printer.paragraph(
          (lead + "A best route from " + problem.position(puzzle.requireStart()))
              + (countsAsUsual() ? ":" : " (" + problem.positionOrder() + "):"));
      list(route.get().moves(), printer);
      board.route(route.get());
    } else {
      printer.paragraph(lead + (hasEnds() ? "There is no route:" : "The board:"));
    }
    board.print(terminal);
  }

  private void printPlan(String lead, Terminal terminal) {
    Optional<Plan> plan = plan();
    new Printer(terminal.out())
        .paragraph(
            lead
                + (plan.isPresent() ? "A best route" : "There is no route")
                + (countsAsUsual() ? ":" : " (row,column from 1):"));
    PlanText text = new PlanText(puzzle.toLevel(), terminal);
    text.printHelpers();
    plan.ifPresent(text::printMoves);
    plan.ifPresentOrElse(text::printBoards, text::printStart);
  }

  private void list(List<Move> moves, Printer printer) {
    for (int i = 0; i < Math.min(moves.size(), MAX_LISTED_MOVES); i++) {
      printer.line("  " + (i + 1) + ". " + MoveWords.describe(moves.get(i), problem::position));
    }
    if (moves.size() > MAX_LISTED_MOVES) {
      printer.line("  ... and " + (moves.size() - MAX_LISTED_MOVES) + " more");
    }
    printer.line(moves.isEmpty() ? "  The start is the goal.\n" : "");
  }

  /** The route, or else what the piece reaches, or else the bare board. */
  public Drawing drawing(String title) {
    String heading = title + (origin() == 1 ? "" : " (counted from 1 here)");
    if (hasHelpers()) {
      return Drawings.plan(puzzle, plan(), heading);
    }
    Optional<Route> route = route();
    if (route.isPresent() || puzzle.start().isEmpty()) {
      return Drawings.route(puzzle, route, heading);
    }
    var distances = solver().distancesFrom(puzzle.requireStart());
    return hasEnds()
        ? Drawings.noRoute(puzzle, distances, heading)
        : Drawings.heatMap(puzzle, distances, heading);
  }

  private boolean countsAsUsual() {
    return problem.position(PROBE).equals(Positions.format(PROBE));
  }

  private boolean hasHelpers() {
    return !puzzle.board().helpers().isEmpty();
  }

  private Optional<Plan> plan() {
    return TeamSolver.of(puzzle.toLevel()).plan();
  }

  private int origin() {
    return problem.format().origin();
  }

  private boolean hasEnds() {
    return puzzle.start().isPresent() && !puzzle.goals().isEmpty();
  }

  private Optional<Route> route() {
    return hasEnds()
        ? solver().routeToAny(puzzle.requireStart(), puzzle.goals())
        : Optional.empty();
  }

  private Solver solver() {
    return Solver.of(puzzle.board(), puzzle.requireRule());
  }
}
