package io.maskwright.core.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.Loopback;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.remote.Protocol.Offer;
import io.maskwright.core.remote.Protocol.Report;
import io.maskwright.core.store.Json;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongConsumer;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** Calls one remote engine: directly, and without following a redirect, since a task holds keys. */
public final class EngineClient {
    private static final Duration ANSWER_WAIT = Duration.ofSeconds(10);

    /** An engine reports after each batch, so one that is silent for this long is dead, or its mount hangs. */
    private static final Duration SILENCE = Duration.ofSeconds(60);

    private static final int LONGEST_LINE = 64 << 10;
    private static final int MOST_LANES = 256;
    private static final String NO_MASKWRIGHT =
            " Only another \"maskwright serve\" of the same version can be an engine; a Delphix engine cannot.";

    private final JobEngine.Remote engine;
    private final String token;
    private final @Nullable SSLSocketFactory tls;

    /** Sends nothing yet. Throws a {@link MaskwrightException} if the engine cannot be called safely. */
    public EngineClient(JobEngine.Remote engine, Passwords passwords) {
        this.engine = engine;
        boolean plain = engine.protocol() == JobEngine.Remote.Protocol.HTTP;
        if (plain && !Loopback.is(engine.hostname())) {
            throw misconfigured("uses plain HTTP, in which the job's keys would cross the network in clear. Start it"
                    + " with \"serve --host ADDRESS --tls-keystore FILE\", and set its protocol to https.");
        }
        token = engine.username() + "." + engine.password(passwords).orElse("");
        if (!token.matches("[!-~]+\\.[!-~]+")) {
            throw wrongKey();
        }
        tls = plain ? null : Trust.sockets(engine);
    }

    public String label() {
        return engine.label();
    }

    /** Throws an {@link EngineFailure} unless it could take a task. */
    public Offer offer() {
        Offer offer = call(Protocol.OFFER_PATH, null, ANSWER_WAIT, answer -> line(answer, Offer.class));
        if (offer.protocol() != Protocol.VERSION || offer.lanes() < 1 || offer.mounts() == null) {
            throw foreign();
        }
        if (offer.mounts().isEmpty()) {
            throw misconfigured("has no mount. Start it with: serve --mount NAME=DIR");
        }
        return new Offer(offer.protocol(), Math.min(offer.lanes(), MOST_LANES), offer.mounts());
    }

    /**
     * Returns the last report once the parcel's output is complete.
     *
     * @param progress is told how many rows are masked so far, and ends the task by throwing
     * @throws EngineFailure if another engine may do better
     */
    public Report mask(Protocol.Task task, LongConsumer progress) {
        return call(Protocol.TASK_PATH, Json.write(task).getBytes(UTF_8), SILENCE, answer -> {
            while (true) {
                Report report = line(answer, Report.class);
                progress.accept(report.rows());
                switch (requireNonNullElse(report.state(), Protocol.State.ENGINE_FAILED)) {
                    case WORKING -> {}
                    case DONE -> {
                        return report;
                    }
                    case ROWS_FAILED -> throw new MaskwrightException(String.valueOf(report.problem()));
                    case ENGINE_FAILED -> throw new EngineFailure(engine, false, "failed. " + report.problem());
                }
            }
        });
    }

    private interface Reading<T> {
        T from(InputStream answer) throws IOException;
    }

    private <T> T call(String path, byte @Nullable [] body, Duration wait, Reading<T> reading) {
        HttpURLConnection connection = null;
        try {
            connection = open(path, wait);
            if (body != null) {
                connection.setDoOutput(true);
                // Which also keeps the JDK from sending it a second time.
                connection.setFixedLengthStreamingMode(body.length);
                try (OutputStream request = connection.getOutputStream()) {
                    request.write(body);
                }
            }
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw refusal(connection.getResponseCode());
            }
            return reading.from(new BufferedInputStream(connection.getInputStream()));
        } catch (IOException failure) {
            throw explain(failure);
        } finally {
            if (connection != null) {
                connection.disconnect();
            }
        }
    }

    private HttpURLConnection open(String path, Duration wait) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) new URL(engine.address() + "/api" + path).openConnection(Proxy.NO_PROXY);
        if (tls != null && connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(tls);
            // Asked only about a trusted certificate that names another host.
            secure.setHostnameVerifier((host, session) -> !engine.sslHostnameCheck());
        }
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout((int) ANSWER_WAIT.toMillis());
        connection.setReadTimeout((int) wait.toMillis());
        connection.setRequestProperty("Authorization", "apk " + token);
        connection.setRequestProperty("Content-Type", "application/json");
        connection.setRequestProperty("Connection", "close");
        return connection;
    }

    private <T> T line(InputStream answer, Class<T> type) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = answer.read(); next != '\n'; next = answer.read()) {
            if (next < 0 && type == Report.class) {
                throw new EOFException();
            }
            if (next < 0 || line.size() > LONGEST_LINE) {
                throw foreign();
            }
            line.write(next);
        }
        try {
            return Optional.ofNullable(Json.read(line.toString(UTF_8), type)).orElseThrow(this::foreign);
        } catch (MaskwrightException unreadable) {
            throw foreign();
        }
    }

    private EngineFailure refusal(int status) {
        if (status == HttpURLConnection.HTTP_UNAUTHORIZED || status == HttpURLConnection.HTTP_FORBIDDEN) {
            return wrongKey();
        }
        return status >= HttpURLConnection.HTTP_INTERNAL_ERROR
                ? new EngineFailure(engine, false, "is out of order (HTTP " + status + "). Look at its log.")
                : foreign();
    }

    private EngineFailure explain(IOException failure) {
        if (failure instanceof HttpRetryException refused) {
            return refusal(refused.responseCode());
        }
        String text = String.valueOf(failure.getMessage());
        if (text.contains("HTTPS hostname wrong") || text.contains("Wrong HTTPS hostname")) {
            return misconfigured(
                    "shows a certificate for another host. Use the name in the certificate, or set ssl_hostname_check to false.");
        }
        if (failure instanceof SSLException && failure.getCause() instanceof java.security.cert.CertificateException) {
            return misconfigured(
                    "shows a certificate that is not trusted, or has expired. Give its certificate, or its issuer's, as ca_file.");
        }
        return new EngineFailure(
                engine,
                false,
                "does not answer. Check its host, its port and its protocol, and that \"maskwright serve\" runs there.");
    }

    private EngineFailure wrongKey() {
        return misconfigured("needs an API key with the scope engine. Make one there with \"maskwright api-key create"
                + " NAME --scope engine\"; what stands before its dot is the username, and the rest the password.");
    }

    private EngineFailure foreign() {
        return misconfigured("gives an answer that is not understood." + NO_MASKWRIGHT);
    }

    private EngineFailure misconfigured(String what) {
        return new EngineFailure(engine, true, what);
    }
}
