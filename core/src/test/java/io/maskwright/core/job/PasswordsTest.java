package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PasswordsTest {
    @Test
    void comeFromTheEnvironmentOrAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("password"), " pw \n\r\n");

        assertThat(resolve("env:PW").password()).isEqualTo("hunter2");
        assertThat(resolve("file:" + file).password()).isEqualTo(" pw \n");
    }

    @Test
    void aFileMayHold64Kilobytes(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("password"), "p".repeat(64 << 10));
        assertThat(resolve("file:" + file).password()).hasSize(64 << 10);

        Files.writeString(file, "p".repeat((64 << 10) + 1));
        assertThatThrownBy(() -> resolve("file:" + file)).hasMessageContaining("over 64 KB");
    }

    @ParameterizedTest
    @CsvSource({
        "env:GONE, GONE is not set",
        "file:gone, cannot be read",
        "secret:crm, secret set crm",
        "hunter2, env:NAME"
    })
    void aMissingOneNamesTheFix(String from, String message) {
        assertThatThrownBy(() -> resolve(from))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://h/d?password=x                         | jdbc:postgresql://h/d
            jdbc:postgresql://h/d?PASSWORD=x;y&sslpassword=z&user=u  | jdbc:postgresql://h/d?user=u
            jdbc:postgresql://h/d?password=x&y&user=u                | jdbc:postgresql://h/d?user=u
            jdbc:postgresql://h/d?password=x@y&ssl                   | jdbc:postgresql://h/d?ssl
            jdbc:postgresql://h:1/d?user=u@corp&sslpasswordcallback=C | jdbc:postgresql://h:1/d?user=u@corp&sslpasswordcallback=C
            jdbc:postgresql://[::1]:1,b:2/d?user=u@corp              | jdbc:postgresql://[::1]:1,b:2/d?user=u@corp
            jdbc:postgresql://u:x@h/d?user=u@corp                    | jdbc:postgresql://h/d?user=u@corp
            postgresql://u:x/y?a=z@w@h/d                             | postgresql://h/d
            postgresql://u@corp:x@h/d                                | postgresql://h/d
            jdbc:mariadb://h/d?keyStorePassword=x&password2=y&a=b    | jdbc:mariadb://h/d?a=b
            jdbc:mysql://(host=h,password=x@y)/d                     | jdbc:mysql://(host=h)/d
            jdbc:mysql://address=(host=h)(password=x)/d              | jdbc:mysql://address=(host=h)/d
            jdbc:sqlserver://h;password=x&y@z;database=d             | jdbc:sqlserver://h;database=d
            jdbc:sqlserver://h:1; Password = {x;}}y};database=d      | jdbc:sqlserver://h:1;database=d
            jdbc:sqlserver://h;user=u@corp;pwd=x;accessToken=y       | jdbc:sqlserver://h;user=u@corp
            jdbc:db2://h:1/d:password=x;user=u;                      | jdbc:db2://h:1/d:user=u;
            jdbc:oracle:thin:u/x@//h:1521/d                          | jdbc:oracle:thin:@//h:1521/d
            jdbc:oracle:thin:u/"x@y"@h:1521:d                        | jdbc:oracle:thin:@h:1521:d
            jdbc:sqlite:file:///me@home/a.db?password=x              | jdbc:sqlite:file:///me@home/a.db
            jdbc:sqlite://share/me@home/a.db                         | jdbc:sqlite://share/me@home/a.db
            """)
    void theSafeUrlLosesThePasswordAndNothingElse(String url, String safe) {
        assertThat(Endpoint.of(url).safeUrl()).isEqualTo(safe);
    }

    private static Endpoint resolve(String from) {
        return new Passwords(Map.of("PW", "hunter2"), name -> Optional.empty())
                .resolve(new Endpoint("jdbc:postgresql://h/d", "me", null, from, null, Map.of()));
    }
}
