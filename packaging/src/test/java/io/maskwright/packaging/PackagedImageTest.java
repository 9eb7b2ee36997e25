package io.maskwright.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.PostgresServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the image that every Linux package holds, and uses it. A module that its runtime lacks shows only here. */
class PackagedImageTest {
    private static Installed installed;

    @BeforeAll
    static void install(@TempDir Path home) throws IOException {
        Project project = Project.at(Path.of(""));
        installed = Installed.from(Image.make(project, new Linux(project)), home);
    }

    @Test
    void masksAPostgresqlDatabase() throws IOException {
        PostgresDatabaseUnderTest source = PostgresServer.shared().database().load("""
                CREATE TABLE customer (id int PRIMARY KEY, email text UNIQUE, tier text);
                INSERT INTO customer SELECT n, 'ada.byron' || n || '@post.test', 'gold' FROM generate_series(1, 200) n""");
        DatabaseUnderTest target = PostgresServer.shared().database();

        // This login needs SCRAM, and so the runtime's cryptography.
        installed.run("mask", "--source", source.url("guarded") + "&password=right-horse", "--target", target.url());

        assertThat(target.query("SELECT email FROM customer"))
                .hasSize(200)
                .allMatch(email -> email.contains("@") && !email.contains("post.test"));
        assertThat(target.query("SELECT DISTINCT tier FROM customer")).containsExactly("gold");
        assertThat(target.structure()).isEqualTo(source.structure());
    }

    @Test
    void readsAnEncodingThatTheBaseModuleLacks(@TempDir Path folder) throws IOException {
        Charset encoding = Charset.forName("IBM500");
        Path source = Files.createDirectory(folder.resolve("in"));
        Files.writeString(source.resolve("people.csv"), "id,email,tier\n1,ada@post.test,größer\n", encoding);

        installed.run("mask", "--source", source + "?encoding=IBM500", "--target", folder + "/out.sqlite");

        assertThat(new String(Files.readAllBytes(folder.resolve("out.sqlite")), UTF_8))
                .contains("größer")
                .doesNotContain("ada@post.test");
    }

    @Test
    void servesTheApisPage(@TempDir Path folder) throws IOException, InterruptedException {
        Path out = folder.resolve("out.json");
        Process server = installed
                .maskwright("serve", "--port", "0", "--json")
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            await().atMost(Duration.ofMinutes(2))
                    .failFast(() -> !server.isAlive())
                    .until(() -> Files.readString(out).contains("}"));
            URI docs = URI.create(
                    new ObjectMapper().readTree(out.toFile()).get("docs").asText());
            HttpResponse<String> page = HttpClient.newBuilder()
                    .followRedirects(HttpClient.Redirect.NORMAL)
                    .build()
                    .send(HttpRequest.newBuilder(docs).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(page.statusCode()).isEqualTo(200);
            assertThat(page.body()).containsIgnoringCase("swagger");
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    void opensTheWindow() throws IOException {
        // Ends well as soon as the X server has a window of that name, and badly if Maskwright ends first.
        String script = """
                PATH=$LIMITED_PATH "$0" & trap 'kill $!' EXIT
                until xwininfo -name Maskwright 2>/dev/null | grep IsViewable; do kill -0 $! || exit; sleep 0.2; done
                xprop -name Maskwright WM_CLASS""";
        ProcessBuilder window = installed.maskwright();
        window.environment().put("LIMITED_PATH", window.environment().put("PATH", System.getenv("PATH")));
        window.command("timeout", "120", "xvfb-run", "-a", "bash", "-c", script, "" + installed.command());

        assertThat(Installed.succeed(window))
                .contains("WM_CLASS(STRING) = \"Maskwright\"")
                .doesNotContain("Exception");
    }

    @Test
    void setupAddsAndRemovesTheMenuEntryAndLeavesTheWorkspace() throws IOException {
        Path data = installed.home().resolve(".local/share");
        Path entry = data.resolve("applications/maskwright.desktop");
        Path completion = data.resolve("bash-completion/completions/maskwright");
        assertThat(entry).content().contains("/my programs \\\\$1 (100%%)/bin/maskwright\"");
        assertThat(completion).content().contains("--in-place");
        installed.run("key", "create", "team");

        installed.setup("--remove");
        assertThat(List.of(entry, completion, installed.command())).noneMatch(Files::exists);

        installed.setup();
        assertThat(installed.run("key", "list")).contains("team");
    }

    @Test
    void noticesNameEveryLibrary() throws IOException {
        String notices = Files.readString(installed.folder().resolve("lib/share/THIRD-PARTY-NOTICES.txt"));
        assertThat(jars())
                .map(jar -> jar.getFileName().toString().replaceFirst("(-linux[\\w-]*)?\\.jar$", ""))
                .filteredOn(name -> !name.startsWith("maskwright"))
                .hasSizeGreaterThan(30)
                .allMatch(name -> notices.contains(":" + name.replaceFirst("-(?=\\d+\\.)", " ") + "\n"));
        assertThat(notices)
                .contains("Apache License", "GNU LESSER GENERAL PUBLIC LICENSE")
                .contains("The MIT License (MIT)", "Neither the name of the copyright holder")
                .contains("Copyright (c) each holder listed above")
                .doesNotContain("${copyright");
    }

    @Test
    void carriesOraclesDriversUnchanged() throws IOException {
        List<Path> originals = Project.at(Path.of("")).libraries().stream()
                .filter(jar -> jar.toString().contains("/com/oracle/"))
                .toList();

        assertThat(originals)
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(
                                installed.folder().resolve("lib/app/lib").resolve(jar.getFileName()))
                        .hasSameBinaryContentAs(jar));
    }

    @Test
    void leavesOutOtherSystemsCodeAndDevelopersLibraries() throws IOException {
        assertThat(jars()).noneMatch(jar -> jar.getFileName().toString().matches(".*(spark|scala|junit|-tests).*"));
        for (Path jar : jars()) {
            if (jar.getFileName().toString().startsWith("ojdbc")) {
                continue;
            }
            try (ZipFile entries = new ZipFile(jar.toFile())) {
                assertThat(entries.stream().map(ZipEntry::getName))
                        .as("%s", jar)
                        .filteredOn(name -> name.matches(".*\\.(so|dll|dylib)"))
                        .hasSizeLessThanOrEqualTo(1);
            }
        }
    }

    @Test
    void holdsNothingThatJpackageWouldLeaveOutOfTheInstaller() {
        assertThat(installed.folder().toFile().list()).containsExactlyInAnyOrder("bin", "lib");
    }

    private static List<Path> jars() throws IOException {
        return FileTrees.files(installed.folder().resolve("lib/app")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .toList();
    }
}
