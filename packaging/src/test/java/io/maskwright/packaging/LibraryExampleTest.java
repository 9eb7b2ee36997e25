package io.maskwright.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the example as the manual prints it, against the finished core jar, and runs it. */
class LibraryExampleTest {
    @Test
    void masksADatabase(@TempDir Path folder) throws IOException {
        Project project = Project.at(Path.of(""));
        String page = Files.readString(project.root().resolve("docs/library.md"));
        Matcher example = Pattern.compile("(?s)```java\n(.*?)```").matcher(page);
        assertThat(example.find()).isTrue();
        assertThat(page).contains("<version>" + project.version() + "</version>");
        Path program = Files.writeString(folder.resolve("MaskedCopy.java"), example.group(1));
        DatabaseUnderTest source = new SqliteDatabaseUnderTest(folder).load("""
                CREATE TABLE customer (id INTEGER PRIMARY KEY, email TEXT);
                INSERT INTO customer VALUES (1, 'ada@post.test'), (2, 'alan@post.test');""");
        DatabaseUnderTest target = new SqliteDatabaseUnderTest(folder);
        String withoutWindow = project.libraries().stream()
                .filter(jar -> !jar.getFileName().toString().matches("(maskwright-ui|javafx|picocli)-.*"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder run = new ProcessBuilder(
                java, "-XX:TieredStopAtLevel=1", "-cp", withoutWindow, "" + program, source.url(), target.url());
        run.environment().put("MASKWRIGHT_HOME", folder.resolve("workspace").toString());

        assertThat(Installed.succeed(run)).contains("SUCCEEDED");
        assertThat(target.query("SELECT email FROM customer"))
                .hasSize(2)
                .allMatch(email -> email.contains("@") && !email.contains("post.test"));
    }
}
