package io.maskwright.app.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a server was started with.
 *
 * @param port 0 for any free one
 * @param mounts the folders to stage in, by mount name
 * @param dataFolders the folders in which a request may name SQLite and CSV files
 * @param sparkMasters the Spark clusters that may be handed passwords and keys
 * @param replace whether every job may replace the rows of its target
 * @param capacity how many executions run at once
 */
public record ServerSettings(
        String host,
        int port,
        @Nullable Tls tls,
        Map<String, Path> mounts,
        List<Path> dataFolders,
        List<String> sparkMasters,
        boolean replace,
        int capacity) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int DEFAULT_CAPACITY = 2;

    /** A PKCS #12 file with the server's key and certificate. */
    public record Tls(Path keyStore, String password) {
        @Override
        public String toString() {
            return keyStore.toString();
        }
    }
}
