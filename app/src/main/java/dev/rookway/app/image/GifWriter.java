package dev.rookway.app.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a GIF that loops forever, a frame at a time. It holds only the last frame's pixels. */
final class GifWriter implements Closeable {
  private static final String METADATA = "javax_imageio_gif_image_1.0";

  /** The looping extension's data: its sub-block 1, and a count of 0, which means no end. */
  private static final byte[] LOOP_FOREVER = {1, 0, 0};

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageWriteParam settings = writer.getDefaultWriteParam();
  private final ImageOutputStream stream;
  private int[] previous = new int[0];

  GifWriter(OutputStream out) throws IOException {
    stream = new MemoryCacheImageOutputStream(out);
    settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    writer.setOutput(stream);
    writer.prepareWriteSequence(null);
  }

  /** Takes over a frame, which must be of {@code TYPE_INT_RGB} and as large as the first. */
  void add(BufferedImage frame, int millis) throws IOException {
    int width = frame.getWidth();
    int[] pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
    boolean first = previous.length == 0;
    if (first) {
      previous = new int[pixels.length];
      Arrays.setAll(previous, i -> ~pixels[i]); // so that every pixel counts as changed
    }
    FrameDiff diff = FrameDiff.between(previous, pixels, width);
    writer.writeToSequence(
        new IIOImage(diff.image(), null, metadata(diff, millis, first)), settings);
    previous = pixels;
  }

  private IIOMetadata metadata(FrameDiff diff, int millis, boolean first) throws IOException {
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(new ImageTypeSpecifier(diff.image()), settings);
    IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(METADATA);

    IIOMetadataNode place = child(root, "ImageDescriptor");
    place.setAttribute("imageLeftPosition", String.valueOf(diff.left()));
    place.setAttribute("imageTopPosition", String.valueOf(diff.top()));
    place.setAttribute("imageWidth", String.valueOf(diff.image().getWidth()));
    place.setAttribute("imageHeight", String.valueOf(diff.image().getHeight()));

    IIOMetadataNode control = child(root, "GraphicControlExtension");
    control.setAttribute("disposalMethod", "doNotDispose");
    control.setAttribute("delayTime", String.valueOf(millis / 10));

    if (first) {
      IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(LOOP_FOREVER);
    }
    metadata.setFromTree(METADATA, root);
    return metadata;
  }

  private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
    var existing = parent.getElementsByTagName(name).item(0);
    return (IIOMetadataNode)
        (existing != null ? existing : parent.appendChild(new IIOMetadataNode(name)));
  }

  @Override
  public void close() throws IOException {
    try (stream) {
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }
}
