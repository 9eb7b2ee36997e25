package io.maskwright.core.connector.sqlserver;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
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
                write(Path.of(file), store);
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

    private static void write(Path certificates, Path store) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance("JKS");
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(certificates);
                OutputStream out = Files.newOutputStream(store)) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("ca" + trusted.size(), certificate);
            }
            // Certificates are public, and this format can be read without its password.
            trusted.store(out, new char[0]);
        }
    }
}
