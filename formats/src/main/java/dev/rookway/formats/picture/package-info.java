/**
 * Pictures of boards. {@link dev.rookway.formats.picture.Drawings} and {@link
 * dev.rookway.formats.picture.Animation} decide everything about a picture and return it as plain
 * shapes, so a file format only has to paint those.
 */
package dev.rookway.formats.picture;
