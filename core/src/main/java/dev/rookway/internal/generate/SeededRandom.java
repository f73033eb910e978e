package dev.rookway.internal.generate;

import dev.rookway.Tile;
import java.util.List;

/**
 * SplitMix64 random numbers. Integer arithmetic only, so every platform gives the same sequence.
 */
final class SeededRandom {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  SeededRandom(long seed, long index) {
    state = mix(mix(seed) + index * GOLDEN_GAMMA);
  }

  /** A number from 0 up to, but not including, the positive bound. */
  int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** A number from {@code -radius} to {@code radius}. */
  int within(int radius) {
    return below(2 * radius + 1) - radius;
  }

  /** A number of 0 or more, whose chance of being passed halves with each {@code halfLife}. */
  int exponential(int halfLife) {
    long bits = next();
    return Long.numberOfLeadingZeros(bits) * halfLife + (int) (((bits & 0xFFFF) * halfLife) >>> 16);
  }

  /** The symbol of any tile of a kind. */
  byte symbolOf(Tile.Kind kind) {
    List<Tile> tiles = kind.tiles();
    return (byte) tiles.get(below(tiles.size())).symbol();
  }

  private long next() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  private static long mix(long bits) {
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }
}
