package dev.rookway.app.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class GifWriterTest {
  private static final int WIDTH = 40;
  private static final int HEIGHT = 30;

  @Test
  void framesPlayBackExactlyAlthoughOnlyChangesAreStored() throws IOException {
    Random random = new Random(1);
    List<int[]> frames = new ArrayList<>();
    int[] pixels = new int[WIDTH * HEIGHT];
    for (int changes : new int[] {200, 1, 0, 3, 250}) {
      for (int i = 0; i < changes; i++) {
        pixels[random.nextInt(pixels.length)] = random.nextInt(1 << 24);
      }
      frames.add(pixels.clone());
    }
    byte[] gif = write(frames);
    assertThat(play(gif)).containsExactlyElementsOf(frames);
    assertThat(new String(gif, ISO_8859_1)).startsWith("GIF89a").containsOnlyOnce("NETSCAPE2.0");
  }

  @Test
  void rareColoursPastThePaletteTakeTheNearestOne() throws IOException {
    int[] pixels = new int[WIDTH * HEIGHT];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = i % 255 * 0x010101;
    }
    int[] expected = pixels.clone();
    pixels[100] += 1;
    assertThat(play(write(List.of(pixels)))).containsExactly(expected);
  }

  private static byte[] write(List<int[]> frames) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (GifWriter gif = new GifWriter(out)) {
      for (int[] pixels : frames) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, WIDTH, HEIGHT, pixels, 0, WIDTH);
        gif.add(image, 120);
      }
    }
    return out.toByteArray();
  }

  private static List<int[]> play(byte[] gif) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
    BufferedImage screen = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    List<int[]> shown = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      Element root = (Element) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      int left = attribute(root, "ImageDescriptor", "imageLeftPosition");
      int top = attribute(root, "ImageDescriptor", "imageTopPosition");
      assertThat(attribute(root, "GraphicControlExtension", "delayTime")).isEqualTo(12);
      screen.createGraphics().drawImage(reader.read(i), left, top, null);
      int[] pixels = screen.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
      shown.add(Arrays.stream(pixels).map(argb -> argb & 0xFFFFFF).toArray());
    }
    return shown;
  }

  private static int attribute(Element root, String node, String name) {
    return Integer.parseInt(((Element) root.getElementsByTagName(node).item(0)).getAttribute(name));
  }
}
