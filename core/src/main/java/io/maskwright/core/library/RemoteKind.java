package io.maskwright.core.library;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Choice;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.job.EngineFields;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.remote.EngineClient;
import io.maskwright.core.remote.Protocol;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Another {@code maskwright serve}. */
record RemoteKind(Passwords passwords) implements EngineKind {
    private static final FormField HOSTNAME =
            FormField.text("hostname", "Host and port", Need.REQUIRED, "engine-1:8443");
    private static final FormField PROTOCOL = FormField.choice(
            "protocol",
            "Protocol",
            Need.OPTIONAL,
            new Choice("https", "HTTPS"),
            new Choice("http", "HTTP, on this computer only"));
    private static final FormField USERNAME =
            FormField.text("username", "API key: its id", Need.REQUIRED, "What stands before the dot");
    private static final FormField HOSTNAME_CHECK = FormField.choice(
            "ssl_hostname_check",
            "Name in its certificate",
            Need.ADVANCED,
            new Choice("true", "Must be the host's"),
            new Choice("false", "Is not checked"));
    private static final FormField CA_FILE =
            FormField.file("ca_file", "Certificate to trust", Need.ADVANCED, "A PEM file; otherwise the system's");

    @Override
    public String name() {
        return JobEngine.MASKING;
    }

    @Override
    public String label() {
        return "Maskwright server";
    }

    @Override
    public String description() {
        return "Another Maskwright masks encrypted splits on a shared mount. It gets no database password.";
    }

    @Override
    public List<FormField> fields() {
        return List.of(
                HOSTNAME,
                PROTOCOL,
                USERNAME,
                EngineForm.password("API key: its secret"),
                EngineForm.PASSWORD_FROM,
                HOSTNAME_CHECK,
                CA_FILE);
    }

    @Override
    public Optional<JobEngine> inJob(Engine engine) {
        return Optional.of(read(new EngineForm(engine)));
    }

    @Override
    public String test(Engine engine, Cancellation cancellation) {
        Protocol.Offer offer = new EngineClient(read(new EngineForm(engine)), passwords).offer();
        return "Ready to mask " + (offer.lanes() == 1 ? "one split" : offer.lanes() + " splits") + " at a time, on the "
                + (offer.mounts().size() == 1 ? "mount " : "mounts ") + String.join(", ", offer.mounts()) + ".";
    }

    private static JobEngine.Remote read(EngineForm form) {
        return new JobEngine.Remote(
                form.name(),
                JobEngine.Remote.Protocol.valueOf(form.text(PROTOCOL).toUpperCase(Locale.ROOT)),
                form.text(HOSTNAME, EngineFields::hostname),
                form.text(USERNAME, EngineFields::keyId),
                form.password(),
                form.passwordFrom(),
                Boolean.parseBoolean(form.text(HOSTNAME_CHECK)),
                form.optional(
                        CA_FILE, file -> EngineFields.caFile(file, Path.of("").toAbsolutePath())));
    }
}
