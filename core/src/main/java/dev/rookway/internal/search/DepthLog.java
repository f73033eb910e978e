package dev.rookway.internal.search;

import java.util.Arrays;

/** Records everything that a BFS reports, in order. It grows by pages, so nothing is copied. */
public final class DepthLog implements DepthListener {
  private static final int PAGE_BITS = 9;
  private static final int PAGE_ENTRIES = 1 << PAGE_BITS;

  /** Two longs an entry: its bits, then its depth step, depth and word in 2, 30 and 32 bits. */
  private long[][] pages = new long[1][2 * PAGE_ENTRIES];

  private long[] openPage = pages[0];
  private int size;

  @Override
  public void addAll(int[] words, long[] bits, int count, int depth) {
    for (int next = 0; next < count; ) {
      int offset = openOffset();
      long[] page = openPage;
      int end = Math.min(count, next + PAGE_ENTRIES - offset / 2);
      size += end - next;
      for (; next != end; next++, offset += 2) {
        page[offset] = bits[next];
        page[offset + 1] = label(words[next], depth, 0);
      }
    }
  }

  @Override
  public void add(int word, long bits, int depth, int depthStep) {
    int offset = openOffset();
    openPage[offset] = bits;
    openPage[offset + 1] = label(word, depth, depthStep);
    size++;
  }

  /** Reports every entry to a listener, which is quicker than reading them by index. */
  public void replay(DepthListener listener) {
    for (int first = 0; first < size; first += PAGE_ENTRIES) {
      long[] page = pages[first >>> PAGE_BITS];
      int end = 2 * Math.min(PAGE_ENTRIES, size - first);
      for (int at = 0; at < end; at += 2) {
        long label = page[at + 1];
        listener.add((int) label, page[at], depthIn(label), (int) (label >> 62));
      }
    }
  }

  public int size() {
    return size;
  }

  public long bits(int entry) {
    return pages[entry >>> PAGE_BITS][offset(entry)];
  }

  public int word(int entry) {
    return (int) labelOf(entry);
  }

  public int depth(int entry) {
    return depthIn(labelOf(entry));
  }

  /** Removes the entries, and keeps the pages. */
  public void clear() {
    size = 0;
  }

  private long labelOf(int entry) {
    return pages[entry >>> PAGE_BITS][offset(entry) + 1];
  }

  private static int depthIn(long label) {
    return (int) (label << 2 >>> 34);
  }

  private static long label(int word, int depth, int depthStep) {
    return (long) depthStep << 62 | (long) depth << 32 | (word & 0xFFFFFFFFL);
  }

  /** The offset of the next entry on the open page. Opens a new page if that is full. */
  private int openOffset() {
    if (offset(size) == 0) {
      openNewPage(size >>> PAGE_BITS);
    }
    return offset(size);
  }

  private static int offset(int entry) {
    return 2 * (entry & (PAGE_ENTRIES - 1));
  }

  private void openNewPage(int page) {
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new long[2 * PAGE_ENTRIES];
    }
    openPage = pages[page];
  }
}
