package dev.kickabout.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.kickabout");

  /** The packages of the agent, each of which may use those before it. */
  private static final List<String> STAGES =
      List.of(
          ("parameter observer estimation localisation mapping tracking world semantics deduction"
                  + " option behaviour setplay context speech events rules analysis learned options executive behaviours jury"
                  + " shield learning policy loading mind playbook")
              .split(" "));

  /**
   * Users import these from the root packages of {@code game} and {@code planner}, beside the entry
   * points. They lie below the subpackages, and the rest of each root package above them.
   */
  private static final Pattern SHARED_VALUES =
      Pattern.compile(
          "dev.kickabout.(game.(GameState|Kinds|Lineup|Message|PlayMode|Team)"
              + "|planner.(Atom|PlanResult.Limit|PlannerInputException|PolicyGraph|Validation))\\b.*");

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
    "lab, game rules bodies agent simulator match",
    "gym, game rules agent simulator replay match"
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
            "java.net..",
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

  @Test
  void noModuleUsesAnothersInternals() {
    assertThat(
            dependencies()
                .filter(
                    use ->
                        isInternal(use.getTargetClass())
                            && !moduleOf(use.getTargetClass())
                                .equals(moduleOf(use.getOriginClass())))
                .map(Dependency::getDescription))
        .isEmpty();
  }

  @Test
  void insideTheAgentNoStageUsesALaterOne() {
    assertThat(
            dependencies()
                .filter(
                    use ->
                        moduleOf(use.getOriginClass()).equals("agent")
                            && moduleOf(use.getTargetClass()).equals("agent"))
                .filter(use -> stageOf(use.getTargetClass()) > stageOf(use.getOriginClass()))
                .map(Dependency::getDescription))
        .isEmpty();
  }

  @Test
  void noPackagesFormACycle() {
    SlicesRuleDefinition.slices()
        .assignedFrom(
            new SliceAssignment() {
              @Override
              public SliceIdentifier getIdentifierOf(JavaClass type) {
                boolean below = SHARED_VALUES.matcher(type.getName()).matches();
                return moduleOf(type).isEmpty()
                    ? SliceIdentifier.ignore()
                    : SliceIdentifier.of(type.getPackageName() + (below ? ", its values" : ""));
              }

              @Override
              public String getDescription() {
                return "packages";
              }
            })
        .should()
        .beFreeOfCycles()
        .check(CODE);
  }

  @Test
  void hardlyAnyClassNameIsUsedTwice() {
    Map<String, Long> uses =
        CODE.stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .collect(Collectors.groupingBy(JavaClass::getSimpleName, Collectors.counting()));
    assertThat(uses.entrySet().stream().filter(use -> use.getValue() > 1).map(Map.Entry::getKey))
        .containsExactly("Outcome");
  }

  private static Stream<Dependency> dependencies() {
    return CODE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream());
  }

  private static String moduleOf(JavaClass type) {
    String name = type.getPackageName();
    return name.startsWith("dev.kickabout.") ? name.split("[.]")[2] : "";
  }

  private static int stageOf(JavaClass type) {
    String stage =
        type.getPackageName().replaceFirst("dev.kickabout.agent.(internal.)?([a-z]+).*", "$2");
    assertThat(STAGES).contains(stage);
    return STAGES.indexOf(stage);
  }
}
