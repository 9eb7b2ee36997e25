package io.maskwright.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.elements.GivenClassesConjunction;
import io.maskwright.core.connector.Connectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final String APP = "io.maskwright.app..";
    private static final String UI = "io.maskwright.ui..";
    private static final String CORE = "io.maskwright.core..";
    private static final String CONNECTOR = "io.maskwright.core.connector.";

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("io.maskwright");

    @Test
    void importsPointFromAppToUiToCore() {
        forbid(noClasses().that().resideInAPackage(CORE), UI, APP);
        forbid(noClasses().that().resideInAPackage(UI), APP);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("io.maskwright.(*).(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void coreKnowsNoUserInterface() {
        forbid(noClasses().that().resideInAPackage(CORE), "javafx..", "picocli..");
    }

    @Test
    void theCommandLineRunsWithoutJavaFx() {
        forbid(
                noClasses().that().resideInAnyPackage(APP, "io.maskwright.ui.progress", "io.maskwright.ui.sample"),
                "javafx..");
    }

    @Test
    void onlyTheServerLoadsJetty() {
        String api = "io.maskwright.app.api..";
        forbid(
                noClasses().that().resideOutsideOfPackage(api).or().resideInAPackage("..api.keys"),
                "io.javalin..",
                "org.eclipse.jetty..");
    }

    @Test
    void onlyCoreSpeaksSql() {
        forbid(noClasses().that().resideInAnyPackage(UI, APP), "java.sql..", "javax.sql..");
    }

    @Test
    void onlyItsConnectorKnowsThePostgresqlDriver() {
        forbid(noClasses().that().resideOutsideOfPackage(CONNECTOR + "postgresql.."), "org.postgresql..");
    }

    @ParameterizedTest
    @MethodSource("vendorPackages")
    void nothingDependsOnAVendorsPackage(String vendor) {
        forbid(noClasses().that().resideOutsideOfPackage(vendor), vendor);
    }

    static Stream<String> vendorPackages() {
        return Connectors.all().stream().map(connector -> connector.getClass().getPackageName() + "..");
    }

    private static void forbid(GivenClassesConjunction classes, String... packages) {
        classes.should().dependOnClassesThat().resideInAnyPackage(packages).check(PRODUCT);
    }
}
