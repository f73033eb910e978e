package dev.rookway.app.image;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What changes from one frame to the next: the bounding rectangle, transparent where nothing does.
 * That keeps a GIF small, and lets each frame spend its 255 colours on what is new.
 */
record FrameDiff(int left, int top, BufferedImage image) {
  private static final int MAX_COLOURS = 255;

  /** Both frames are RGB pixels in reading order. */
  static FrameDiff between(int[] before, int[] after, int width) {
    Rectangle area = new Rectangle(0, 0, -1, -1);
    Map<Integer, Integer> uses = new HashMap<>();
    for (int i = nextChange(before, after, 0); i < after.length; ) {
      int run = changedRun(before, after, i, width);
      area.add(i % width, i / width);
      area.add(i % width + run, i / width + 1);
      uses.merge(after[i], run, Integer::sum);
      i = nextChange(before, after, i + run);
    }
    if (area.isEmpty()) {
      area = new Rectangle(1, 1);
    }
    int[] palette = palette(uses);
    BufferedImage image = AwtPainter.indexedImage(area.width, area.height, palette);
    byte[] indices = AwtPainter.indices(image);
    Map<Integer, Byte> nearest = new HashMap<>();
    for (int i = nextChange(before, after, area.y * width); i < after.length; ) {
      int run = changedRun(before, after, i, width);
      byte index = nearest.computeIfAbsent(after[i], colour -> nearest(colour, palette));
      int at = (i / width - area.y) * area.width + i % width - area.x;
      Arrays.fill(indices, at, at + run, index);
      i = nextChange(before, after, i + run);
    }
    return new FrameDiff(area.x, area.y, image);
  }

  /** The first pixel from this one on that changes, or the number of pixels if none does. */
  private static int nextChange(int[] before, int[] after, int first) {
    int offset = Arrays.mismatch(before, first, before.length, after, first, after.length);
    return offset < 0 ? after.length : first + offset;
  }

  /** How many pixels of one row, from this changed one on, change to the same colour. */
  private static int changedRun(int[] before, int[] after, int first, int width) {
    int rowEnd = (first / width + 1) * width;
    int end = first + 1;
    while (end < rowEnd && after[end] == after[first] && before[end] != after[end]) {
      end++;
    }
    return end - first;
  }

  /** Clear, then the most used colours. So flat areas are exact, and only soft edges are not. */
  private static int[] palette(Map<Integer, Integer> uses) {
    List<Integer> chosen =
        uses.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(MAX_COLOURS)
            .map(Map.Entry::getKey)
            .toList();
    int[] palette = new int[Math.max(2, chosen.size() + 1)];
    for (int i = 0; i < chosen.size(); i++) {
      palette[i + 1] = chosen.get(i);
    }
    return palette;
  }

  private static byte nearest(int colour, int[] palette) {
    int best = 1;
    for (int index = 2; index < palette.length; index++) {
      if (difference(colour, palette[index]) < difference(colour, palette[best])) {
        best = index;
      }
    }
    return (byte) best;
  }

  private static int difference(int a, int b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int channel = (a >> shift & 0xFF) - (b >> shift & 0xFF);
      sum += channel * channel;
    }
    return sum;
  }
}
