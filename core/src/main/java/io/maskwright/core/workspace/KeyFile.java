package io.maskwright.core.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The workspace's own masking key. It is never replaced, since every masked value depends on it. */
final class KeyFile {
    private static final String NAME = "masking.key";
    private static final String HEADER = "maskwright-key 1";
    private static final Pattern CONTENT = Pattern.compile(HEADER + "\\s+(\\p{XDigit}{64})\\s*");
    private static final Pattern NEWER = Pattern.compile("maskwright-key (?:[2-9]|\\d{2,})\\s");
    private static final int KEY_BYTES = 32;

    private final Folder folder;
    private final Locks locks;
    private final Path file;

    KeyFile(Folder folder, Locks locks) {
        this.folder = folder;
        this.locks = locks;
        file = folder.path().resolve(NAME);
    }

    String readOrCreate() {
        try {
            if (!Files.exists(file)) {
                Locks.Held lock = locks.awaitKeyCreation();
                try (lock) {
                    if (Files.notExists(file)) {
                        create();
                    }
                }
            }
            return read();
        } catch (IOException e) {
            throw folder.unusable();
        }
    }

    private void create() throws IOException {
        byte[] key = new byte[KEY_BYTES];
        new SecureRandom().nextBytes(key);
        Path draft = folder.ensureFile(NAME + ".new");
        Files.writeString(
                draft,
                HEADER + "\n" + HexFormat.of().formatHex(key) + "\n",
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        folder.sync();
    }

    private String read() throws IOException {
        String text = Files.readString(file, ISO_8859_1);
        Matcher content = CONTENT.matcher(text);
        if (content.matches()) {
            return content.group(1);
        }
        throw folder.failure(
                NEWER.matcher(text).lookingAt()
                        ? "has a " + NAME + " in a newer format. Upgrade Maskwright."
                        : "has a damaged " + NAME + ". Restore it from a backup, or set MASKWRIGHT_KEY. If you delete"
                                + " it, a new key is made, and new copies no longer join with earlier ones.");
    }
}
