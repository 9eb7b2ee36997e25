package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.plumbing.Certificates;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;

/** Turns a file of CA certificates into a trust store. The driver's own serverCertificate takes only the server's very certificate. */
final class CaFile {
    /** Maskwright's own connection property. */
    static final String PROPERTY = "caFile";

    private CaFile() {}

    static Connection connect(String file, String url, Properties properties) throws SQLException {
        try {
            Path store = Files.createTempFile("maskwright-ca", ".jks");
            try {
                try (OutputStream out = Files.newOutputStream(store)) {
                    Certificates.trusting(Path.of(file)).store(out, new char[0]);
                }
                properties.setProperty("trustStore", store.toString());
                properties.setProperty("trustStoreType", "JKS");
                return Wire.current.connect(url, properties);
            } finally {
                store.toFile().delete();
            }
        } catch (IOException | GeneralSecurityException | InvalidPathException unreadable) {
            throw new SQLException("", SqlServerErrors.BAD_CA_FILE);
        }
    }
}
