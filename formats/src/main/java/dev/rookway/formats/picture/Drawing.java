package dev.rookway.formats.picture;

import java.util.List;

/**
 * A finished picture: the one model behind SVG, PNG and GIF.
 *
 * @param width in pixels, as are all lengths
 * @param title whole, even where the heading had to be cut short; free of control characters
 * @param description what the picture shows, in a line
 * @param shapes in painting order; the first covers the whole picture
 */
public record Drawing(
    int width, int height, String title, String description, List<Shape> shapes) {}
