package io.maskwright.core.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.job.AtomicFile;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.store.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that carries one masking key under a passphrase. */
public final class KeyBackup {
    /** The field that an unusable file is blamed on. */
    public static final String FILE_FIELD = "file";

    private static final String FORMAT = "maskwright-key";
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 64 << 10;

    record Content(String name, String created, String key) {}

    private record Layout(String format, int version, int iterations, String salt, String ciphertext) {}

    private KeyBackup() {}

    static void write(Path file, Content content, String passphrase) {
        Passphrases.requireStrong(passphrase);
        if (Files.exists(file)) {
            throw new FieldProblem(FILE_FIELD, file + " exists, and may hold another key. Choose a new name.");
        }
        PassphraseBox box = PassphraseBox.seal(content, passphrase);
        Layout layout = new Layout(FORMAT, VERSION, box.iterations(), box.salt(), box.ciphertext());
        AtomicFile.write(file, (Json.write(layout) + "\n").getBytes(UTF_8));
    }

    static Content read(Path file, String passphrase) {
        JsonNode root = parse(file);
        if (root == null || !root.path("format").asText().equals(FORMAT)) {
            throw notABackup(file);
        }
        if (root.path("version").asInt() != VERSION) {
            throw new FieldProblem(FILE_FIELD, file + " was written by a newer Maskwright. Upgrade this one.");
        }
        return new PassphraseBox(
                        root.path("iterations").asInt(),
                        root.path("salt").asText(),
                        root.path("ciphertext").asText())
                .open(passphrase, Content.class)
                .orElseThrow(() -> new FieldProblem(
                        Passphrases.FIELD, "The passphrase is wrong, or the file was altered. Type it again."));
    }

    private static JsonNode parse(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return Json.read(new String(content.readNBytes(MOST_BYTES), UTF_8), JsonNode.class);
        } catch (IOException e) {
            throw new FieldProblem(FILE_FIELD, file + " cannot be read. Check the path and its permissions.");
        } catch (MaskwrightException notJson) {
            throw notABackup(file);
        }
    }

    private static FieldProblem notABackup(Path file) {
        return new FieldProblem(FILE_FIELD, file + " is not an exported masking key. Choose another file.");
    }
}
