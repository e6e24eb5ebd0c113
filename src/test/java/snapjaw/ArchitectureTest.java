package snapjaw;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Collections;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    private static final String[] MODELS = {"snapjaw.core", "snapjaw.physics", "snapjaw.games.*.model.."};

    /** Java lets these differ in the last bit from one machine to another. */
    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "random");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("snapjaw.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void noGameKnowsAnother() {
        slices().matching("snapjaw.games.(*)..").should().notDependOnEachOther().check(SOURCE);
    }

    @Test
    void onlyTheListOfGamesKnowsThem() {
        noClasses()
                .that()
                .resideOutsideOfPackage("snapjaw.games..")
                .and()
                .doNotBelongToAnyOf(Games.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("snapjaw.games..")
                .check(SOURCE);
    }

    @Test
    void theCoreNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("snapjaw.core")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("snapjaw.core", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void rulesSearchesAndStorageKnowNothingOfTheWindow() {
        noClasses()
                .that()
                .resideInAnyPackage("snapjaw.files", "snapjaw.store..", "snapjaw.physics", "..model..", "..solver..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "snapjaw.ui..")
                .check(SOURCE);
    }

    @Test
    void onlyModelsUseThePhysicsEngine() {
        noClasses()
                .that()
                .resideOutsideOfPackages(MODELS)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jbox2d..")
                .check(SOURCE);
    }

    @Test
    void modelsUseNoFilesThreadsOrClocks() {
        noClasses()
                .that()
                .resideInAnyPackage("snapjaw.physics", "snapjaw.games.*.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..",
                        "java.time..",
                        "java.util.concurrent",
                        "java.util.concurrent.atomic",
                        "snapjaw.files")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class)
                .check(SOURCE);
    }

    @Test
    void modelsComputeTheSameOnEveryMachine() {
        noClasses()
                .that()
                .resideInAnyPackage(MODELS)
                .should()
                .accessTargetWhere(describe("inexact maths, a clock or unseeded chance", ArchitectureTest::isFickle))
                .orShould()
                .callMethod(Collections.class, "shuffle", java.util.List.class)
                .check(SOURCE);
    }

    @Test
    void modelsHaveNoMutableStatics() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(MODELS)
                .should()
                .beFinal()
                .check(SOURCE);
    }

    @Test
    void nothingOpensAConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection|InetAddress)|.*SocketChannel")
                .check(SOURCE);
    }

    /** JDK 21's compiler can emit invalid bytecode for patterns, which would otherwise fail in a player's hands. */
    @Test
    void everyClassPassesTheVerifier() {
        // Listing a class's methods links it.
        assertThat(SOURCE).allSatisfy(type -> type.reflect().getDeclaredMethods());
    }

    private static boolean isFickle(JavaAccess<?> access) {
        String name = access.getName();
        boolean unseeded = access instanceof JavaConstructorCall call
                && call.getTarget().getRawParameterTypes().isEmpty()
                && (call.getTargetOwner().isEquivalentTo(Random.class)
                        || call.getTargetOwner().isEquivalentTo(SplittableRandom.class));
        return unseeded
                || (access.getTargetOwner().isEquivalentTo(Math.class) && INEXACT.contains(name))
                || Set.of("nanoTime", "currentTimeMillis", "identityHashCode").contains(name);
    }
}
