package dev.rookway.tiled;

import dev.rookway.Positions;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Cause;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a layer's tiles, or of an object, that may be walls or not. They are harmless where
 * there is a wall anyway, and if they are all the other cells, which makes them the ground.
 */
final class UnsureCells {
  private final PuzzleBuilder builder;
  private final Layer layer;
  private final List<Layer> choices;
  private final BitSet covered = new BitSet();
  private long openCells;
  private @Nullable BadInputException first;

  /**
   * @param builder has all the walls
   * @param choices the layers that the refusal lists
   */
  UnsureCells(PuzzleBuilder builder, Layer layer, List<Layer> choices) {
    this.builder = builder;
    this.layer = layer;
    this.choices = choices;
  }

  /** Takes the runs of one tile or object, which stands in the file at {@code place}. */
  Consumer<Area> of(String label, Element place) {
    return run ->
        builder.forEachOpenCell(
            run,
            covered,
            cell -> {
              if (openCells++ == 0) {
                first = refusal(label + " at cell " + Positions.format(cell), place);
              }
            });
  }

  /** Takes cells on which something else decides, before any run. */
  void cover(Area run) {
    builder.add(run, covered);
  }

  private BadInputException refusal(String subject, Element place) {
    return layer.refusal(
        layer.kind() == Layer.Kind.TILES ? Cause.UNSURE_TILES : Cause.UNREADABLE_LAYER,
        place,
        (subject + " does not say whether it is a wall")
            + (choices.size() > 1 ? ", and the layers are " + Layer.labels(choices) : "")
            + "; give it or its layer the property collides, true or false");
  }

  void refuse() {
    if (first != null && !builder.hasWallsAndOpenCells(openCells)) {
      throw first;
    }
  }
}
