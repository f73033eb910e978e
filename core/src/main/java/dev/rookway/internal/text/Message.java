package dev.rookway.internal.text;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * A key and its values, which can be put into English or Chinese. Whatever the web page can show
 * has a key; text that only the command line prints is {@linkplain #verbatim plain English}.
 */
public interface Message extends Serializable {
  /** Any language but Chinese gets English. */
  String text(Locale locale);

  default String english() {
    return text(Locale.ENGLISH);
  }

  /** Text that is the same in every language, such as a file's name. */
  static Message verbatim(String text) {
    return CoreMessage.VERBATIM.with(text);
  }

  /** A constant of a module's enum of messages. One that takes no values is a message already. */
  interface Key extends Message {
    Texts texts();

    /** A value may be a message, a list, or anything that prints alike in both languages. */
    default Message with(Object... values) {
      return new Filled(this, List.of(values));
    }

    @Override
    default String text(Locale locale) {
      return with().text(locale);
    }
  }

  /**
   * In these, <code>{0}</code> is the first value, and <code>{0|cell|cells}</code> is one word if
   * that value is 1 and else the other.
   */
  record Texts(String english, String chinese) {}

  /** A key with its values. */
  record Filled(Key key, List<Object> values) implements Message {
    @Override
    public String text(Locale locale) {
      boolean isChinese = locale.getLanguage().equals("zh");
      String template = isChinese ? key.texts().chinese : key.texts().english;
      StringBuilder text = new StringBuilder();
      int from = 0;
      for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
        append(text, template.substring(from, open), isChinese);
        from = template.indexOf('}', open) + 1;
        String value = show(values.get(template.charAt(open + 1) - '0'), locale);
        int bar = template.lastIndexOf('|', from - 1);
        if (bar > open) {
          boolean isOne = value.equals("1");
          value = template.substring(isOne ? open + 3 : bar + 1, isOne ? bar : from - 1);
        }
        append(text, value, isChinese);
      }
      return append(text, template.substring(from), isChinese).toString();
    }

    private static String show(Object value, Locale locale) {
      if (value instanceof List<?> items) {
        return String.join(
            CoreMessage.COMMA.text(locale),
            items.stream().map(item -> show(item, locale)).toList());
      }
      return value instanceof Message message ? message.text(locale) : value.toString();
    }

    /** Chinese has a blank round a number or a symbol, but none round a value that is Chinese. */
    private static StringBuilder append(StringBuilder text, String part, boolean isChinese) {
      int seam = text.length();
      text.append(part);
      for (int at = seam; isChinese && at >= Math.max(1, seam - 1); at--) {
        if (at + 1 < text.length()
            && text.charAt(at) == ' '
            && Math.min(text.charAt(at - 1), text.charAt(at + 1)) >= '、') {
          text.deleteCharAt(at);
        }
      }
      return text;
    }
  }
}
