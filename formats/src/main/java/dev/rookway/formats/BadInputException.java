package dev.rookway.formats;

/** Input or usage that is refused. The message is for people: the place, then the cause. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String problem) {
    super(problem);
  }

  /** Lines count from 1. */
  public static BadInputException at(long line, String problem) {
    return new BadInputException("line " + line + ": " + problem);
  }

  /** Lines and columns count from 1, columns in characters. */
  public static BadInputException at(long line, long column, String problem) {
    return new BadInputException("line " + line + ", column " + column + ": " + problem);
  }

  /** The same refusal, with the name of the file in front. */
  public BadInputException in(String source) {
    return new BadInputException(source + ": " + getMessage());
  }
}
