package io.maskwright.app.api;

import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** Where the server listens: on loopback, and elsewhere only with TLS. */
final class Listener {
    /** The batch service takes the algorithms of all columns in one header. */
    private static final int MOST_HEADER_BYTES = 256 << 10;

    private static final int BACKLOG = 1_024;

    private final ServerSettings settings;
    private final InetAddress address;
    private final SslContextFactory.@Nullable Server tls;

    Listener(ServerSettings settings) {
        this.settings = settings;
        try {
            address = InetAddress.getByName(settings.host());
        } catch (UnknownHostException unknown) {
            throw new UsageException("The host " + settings.host() + " is unknown. Give an address of this computer.");
        }
        if (settings.tls() == null && !address.isLoopbackAddress()) {
            throw new UsageException("Other computers could reach " + settings.host()
                    + ", and keys and passwords would travel in clear. Add --tls-keystore FILE, or leave --host out.");
        }
        tls = settings.tls() == null ? null : tls(settings.tls());
    }

    ServerConnector connector(Server server, HttpConfiguration http) {
        http.setRequestHeaderSize(MOST_HEADER_BYTES);
        http.setSendServerVersion(false);
        // Whether the name fits the certificate is the client's to check.
        http.addCustomizer(new SecureRequestCustomizer(false));
        ServerConnector connector = new ServerConnector(server, tls, new HttpConnectionFactory(http));
        connector.setHost(address.getHostAddress());
        connector.setPort(settings.port());
        connector.setAcceptQueueSize(BACKLOG);
        return connector;
    }

    String url(int port) {
        String host = settings.host();
        return (tls == null ? "http://" : "https://") + (host.matches("[^\\[]*:.*") ? "[" + host + "]" : host) + ":"
                + port;
    }

    private static SslContextFactory.Server tls(ServerSettings.Tls given) {
        try {
            KeyStore store = KeyStore.getInstance(
                    given.keyStore().toFile(), given.password().toCharArray());
            boolean hasKey = false;
            for (String alias : Collections.list(store.aliases())) {
                hasKey |= store.isKeyEntry(alias);
            }
            if (!hasKey) {
                throw new UsageException(
                        given.keyStore() + " holds no private key. Export the key with the certificate.");
            }
            SslContextFactory.Server factory = new SslContextFactory.Server();
            factory.setKeyStore(store);
            factory.setKeyStorePassword(given.password());
            return factory;
        } catch (IOException | GeneralSecurityException | IllegalArgumentException unreadable) {
            throw new UsageException(given.keyStore() + " cannot be opened. Check that it is a PKCS #12 file, and give"
                    + " its password with --tls-password-from. To make one from PEM files: openssl pkcs12 -export -in"
                    + " CERTIFICATE -inkey KEY -out server.p12");
        }
    }
}
