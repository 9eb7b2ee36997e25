package io.maskwright.core.remote;

import io.maskwright.core.job.JobEngine;
import io.maskwright.core.plumbing.Certificates;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/** Which certificates an engine may show. */
final class Trust {
    private Trust() {}

    static SSLSocketFactory sockets(JobEngine.Remote engine) {
        try {
            if (engine.caFile() == null) {
                return SSLContext.getDefault().getSocketFactory();
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(Certificates.trusting(Path.of(engine.caFile())));
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context.getSocketFactory();
        } catch (IOException | GeneralSecurityException unreadable) {
            throw new EngineFailure(
                    engine,
                    true,
                    "has a ca_file that cannot be read. Save its certificate as PEM in " + engine.caFile() + ".");
        }
    }
}
