package dev.rookway.playground;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.rookway.formats.BadInputException;
import dev.rookway.formats.Remark;
import dev.rookway.internal.text.Message;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every message that the page can show has a key, and every key has both texts. */
class MessagesTest {
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.rookway");

  private static final Pattern VALUE = Pattern.compile("\\{(\\d)(?:\\|[^|{}]*\\|[^|{}]*)?}");

  static Stream<Object> keys() {
    List<Class<?>> enums =
        MAIN.stream()
            .filter(type -> type.isEnum() && type.isAssignableTo(Message.Key.class))
            .<Class<?>>map(JavaClass::reflect)
            .toList();
    assertThat(enums)
        .map(Class::getSimpleName)
        .contains("CoreMessage", "ReaderMessage", "JudgeMessage");
    return enums.stream().flatMap(type -> Stream.of(type.getEnumConstants()));
  }

  @Test
  void everyKeyHasAnEnglishAndAChineseTextWithTheSameValues() {
    assertThat(keys())
        .allSatisfy(
            key -> {
              Message.Texts texts = ((Message.Key) key).texts();
              String english = VALUE.matcher(texts.english()).replaceAll("");
              String chinese = VALUE.matcher(texts.chinese()).replaceAll("");
              assertThat(texts.english()).isNotBlank().doesNotContainPattern("\\p{IsHan}");
              assertThat(values(texts.chinese())).isEqualTo(values(texts.english()));
              assertThat(english + chinese).doesNotContain("{", "}");
              if (english.chars().anyMatch(Character::isLetter)) {
                assertThat(texts.chinese()).containsPattern("\\p{IsHan}");
              }
            });
  }

  @Test
  void whatThePageShowsIsNeverInEnglishAlone() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..formats.map", "..formats.text", "..judge.input", "..judge.answer", "..playground")
        .should()
        .callCodeUnitWhere(DescribedPredicate.describe("takes English", MessagesTest::takesEnglish))
        .check(MAIN);
  }

  private static boolean takesEnglish(JavaCodeUnitAccess<? extends CodeUnitAccessTarget> call) {
    List<JavaClass> parameters = call.getTarget().getRawParameterTypes();
    return Stream.of(Remark.class, BadInputException.class)
            .anyMatch(call.getTargetOwner()::isEquivalentTo)
        && List.of("<init>", "at", "of").contains(call.getName())
        && parameters.get(parameters.size() - 1).isEquivalentTo(String.class);
  }

  private static Set<String> values(String text) {
    return VALUE.matcher(text).results().map(found -> found.group(1)).collect(Collectors.toSet());
  }
}
