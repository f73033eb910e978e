package dev.rookway.internal.block;

import static java.lang.Long.rotateLeft;

import dev.rookway.Direction;
import dev.rookway.internal.Sense;
import java.util.ArrayDeque;

/** Makes every move from a wave's frontier. */
final class Kernel {
  private final Piece piece;
  private final Planes planes;
  private final Heading[] headings;
  private final Heading[] opposites;
  private final long[] open;
  private final ArrayDeque<long[]> rays = new ArrayDeque<>();

  Kernel(Piece piece, Layout layout, Planes planes) {
    this.piece = piece;
    this.planes = planes;
    headings = new Heading[piece.directions.size()];
    opposites = new Heading[headings.length];
    for (int i = 0; i < headings.length; i++) {
      Direction direction = piece.directions.get(i);
      headings[i] = new Heading(direction, layout.stride);
      opposites[i] = new Heading(direction.opposite(), layout.stride);
    }
    open = new long[piece.captures ? layout.blocks : 0];
    if (piece.captures) {
      layout.cut(false, open, 1);
    }
  }

  void spread(Wave wave) {
    for (int d = 0; d < headings.length; d++) {
      Heading h = headings[d];
      for (int i = 0; i < wave.size; i++) {
        if (piece.captures) {
          shoot(wave, h, wave.blocks[i], wave.cells[i]);
        } else if (h.sideExit != 0 && h.endExit != 0) {
          diagonal(wave, h, wave.blocks[i], wave.cells[i]);
        } else {
          dash(wave, h, opposites[d], wave.blocks[i], wave.cells[i]);
        }
      }
    }
  }

  private void dash(Wave wave, Heading h, Heading back, int at, long sources) {
    long free = planes.bits[at + wave.unseen];
    long ray = sources;
    for (int i = Math.min(piece.range, 7); i > 0; i--) {
      ray |= h.step(ray) & free;
    }
    planes.arrive(at, ray & free);
    long behind = back.fill(sources, -1L);
    for (int left = piece.range - 8; (ray = h.cross(ray)) != 0; left -= 8) {
      at += h.sideStep + h.endStep;
      long allowed = behind;
      for (int i = 0; i < Math.min(left, 8); i++) {
        allowed |= h.step(allowed);
      }
      for (int i = 0; i < Math.min(-left, 8); i++) {
        allowed = back.step(allowed);
      }
      free = planes.bits[at + wave.unseen] & allowed;
      ray = h.fill(ray & free, free);
      planes.arrive(at, ray);
    }
  }

  private void diagonal(Wave wave, Heading h, int at, long ray) {
    long free = planes.bits[at + wave.unseen];
    ray = piece.range == 1 ? ray : h.fill(ray, free);
    planes.arrive(at, (ray | h.step(ray)) & free);
    leave(h, at, ray);
    while (!rays.isEmpty()) {
      long[] entry = rays.remove();
      at = (int) entry[0];
      free = planes.bits[at + wave.unseen];
      ray = entry[1] & free;
      if (piece.range > 1 && ray != 0) {
        ray = h.fill(ray, free);
        leave(h, at, ray);
      }
      planes.arrive(at, ray);
    }
  }

  private void leave(Heading h, int at, long ray) {
    rays.add(new long[] {at + h.sideStep, rotateLeft(ray & h.sideExit & ~h.endExit, h.sideShift)});
    rays.add(new long[] {at + h.endStep, rotateLeft(ray & h.endExit & ~h.sideExit, h.shift)});
    rays.add(
        new long[] {
          at + h.sideStep + h.endStep, rotateLeft(ray & h.sideExit & h.endExit, h.sideShift)
        });
  }

  private void shoot(Wave wave, Heading h, int at, long sources) {
    boolean forward = wave.sense == Sense.FORWARD;
    long afterSources = forward ? 0 : sources & open[at >>> 2];
    long beforeSources = sources & ~afterSources;
    long before = 0;
    long after = 0;
    do {
      long empty = open[at >>> 2];
      long unseen = planes.bits[at + wave.unseen];
      long passBefore = forward ? empty & unseen : empty;
      long passAfter = forward ? empty : empty & unseen;
      long near = h.fill(beforeSources | (before & passBefore), passBefore);
      long screens = (h.step(near) | before) & ~empty;
      long far = h.fill(afterSources | screens | (after & passAfter), passAfter);
      long targets = (h.step(far) | after) & ~empty;
      planes.arrive(at, (((forward ? near : far) & empty) | targets) & unseen);
      before = h.cross(near);
      after = h.cross(far);
      beforeSources = afterSources = 0;
      at += h.sideStep + h.endStep;
    } while ((before | after) != 0);
  }
}
