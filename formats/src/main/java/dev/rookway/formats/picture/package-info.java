/**
 * Pictures of boards: the one statement of how tiles, pieces and routes look.
 *
 * <ul>
 *   <li>What can be drawn: {@code Drawings} and {@code Animation}; for the web page, {@code
 *       PageDrawings} and {@code Sprites}.
 *   <li>The result, which a file format or a canvas only has to paint: a {@code Drawing} is a list
 *       of {@code Shape}s. {@code Svg} writes one.
 *   <li>The parts: a {@code Scene} stacks the {@code *Layer}s on a {@code Layout}. Their shapes are
 *       in {@code Icons} and their colours in {@code Palette}.
 * </ul>
 */
package dev.rookway.formats.picture;
