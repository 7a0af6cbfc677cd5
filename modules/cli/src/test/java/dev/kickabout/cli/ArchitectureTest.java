package dev.kickabout.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.kickabout");

  private static String[] packages(String modules) {
    return Stream.of(modules.split(" "))
        .map(module -> "dev.kickabout." + module + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest(name = "{0} may use: {1}")
  @CsvSource({
    "planner, ''",
    "game, ''",
    "rules, game",
    "bodies, game",
    "vision, game",
    "replay, game rules",
    "agent, game planner rules",
    "simulator, game bodies rules",
    "leagues, game bodies",
    "match, game rules planner bodies vision replay agent simulator leagues",
    "lab, game rules bodies agent simulator match"
  })
  void theArrowsPointOneWay(String module, String mayUse) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(module))
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAPackage("dev.kickabout..")
                .and(
                    JavaClass.Predicates.resideOutsideOfPackages(
                        packages((module + " " + mayUse).strip()))))
        .check(CODE);
  }

  @Test
  void thePublicApiNamesNothingInternal() {
    assertThat(
            CODE.stream()
                .filter(type -> !isInternal(type) && isVisible(type))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(
                    member ->
                        member.getAllInvolvedRawTypes().stream()
                            .anyMatch(ArchitectureTest::isInternal))
                .map(JavaMember::getFullName))
        .isEmpty();
  }

  private static boolean isInternal(JavaClass type) {
    return type.getPackageName().matches("dev[.]kickabout[.](cli|.*[.]internal\\b.*)");
  }

  private static boolean isVisible(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
  }

  @Test
  void noClockSocketOrTruthReachesAPlayer() {
    noClasses()
        .that()
        .resideInAPackage("dev.kickabout.agent..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.kickabout.game.truth..",
            "java.time..",
            "java.nio.channels..",
            "java.util.concurrent..")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .check(CODE);
  }
}
