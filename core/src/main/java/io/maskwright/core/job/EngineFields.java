package io.maskwright.core.job;

import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The {@code engines} of a job file, and the forms that their values must have. No message quotes a value. */
public final class EngineFields {
    private static final String HOST = "(?:[A-Za-z0-9][A-Za-z0-9._-]{0,252}|\\[[0-9A-Fa-f:.]{2,45}])";
    private static final String PORT =
            ":(?:[1-9]\\d{0,3}|[1-5]\\d{4}|6[0-4]\\d{3}|65[0-4]\\d\\d|655[0-2]\\d|6553[0-5])";

    private enum Type {
        MASKING,
        SPARK
    }

    private EngineFields() {}

    public static String hostname(String text) {
        return matching(
                text,
                HOST + "(?:" + PORT + ")?",
                "must be a host's name or address, with its port if it has one, such as engine-1:8443.");
    }

    public static String keyId(String text) {
        return matching(
                text, "[^\\p{Cntrl}]{1,200}", "must be one short line: the part of the API key before its dot.");
    }

    public static String master(String text) {
        return matching(
                text,
                "local(?:\\[(?:\\*|[1-9]\\d{0,3})])?|spark://" + HOST + PORT + "(?:," + HOST + PORT + "){0,9}",
                "must be a standalone master, such as spark://master-1:7077, or local[4] to try Spark on this computer.");
    }

    public static String host(String text) {
        return matching(text, HOST, "must be a host's name or address, without a port.");
    }

    public static String memory(String text) {
        return matching(text, "(?i)[1-9]\\d{0,6}[mg]", "must be a size in megabytes or gigabytes, such as 512m or 4g.");
    }

    public static String caFile(String text, Path folder) {
        return DatabaseUrls.absolute(text, folder).toString();
    }

    private static String matching(String text, String pattern, String otherwise) {
        if (!text.matches(pattern)) {
            throw new UsageException(otherwise);
        }
        return text;
    }

    static JobEngine read(Fields in, Path folder) {
        if (!in.has("type")) {
            in.problem("type", "is required. Write \"MASKING\" or \"SPARK\".");
        }
        Type type = in.choice("type", Type.MASKING);
        String name = in.text("name");
        String password = in.anyText("password");
        String from = in.text("password_from", reference -> Passwords.reference(reference, folder));
        if (password != null && from != null) {
            in.problem("password", "is given as well as \"password_from\". Keep only one.");
        }
        if (type == Type.SPARK) {
            return new JobEngine.Spark(
                    name,
                    in.requiredText("master", EngineFields::master),
                    password,
                    from,
                    in.text("driver_host", EngineFields::host),
                    in.text("executor_memory", EngineFields::memory));
        }
        // So that what the API answers about an engine can be pasted here.
        in.ignore("id", "ssl");
        return new JobEngine.Remote(
                name,
                in.choice("protocol", JobEngine.Remote.Protocol.HTTPS),
                in.requiredText("hostname", EngineFields::hostname),
                in.requiredText("username", EngineFields::keyId),
                password,
                from,
                in.flag("ssl_hostname_check", true),
                in.text("ca_file", file -> caFile(file, folder)));
    }

    /** The engine's fields by name, as a form holds them. */
    public static Map<String, String> values(JobEngine engine) {
        Map<String, String> values = new TreeMap<>();
        write(engine)
                .tree()
                .properties()
                .forEach(field -> values.put(field.getKey(), field.getValue().asText()));
        Optional.ofNullable(engine.password()).ifPresent(password -> values.put("password", password));
        return values;
    }

    static JsonObject write(JobEngine engine) {
        if (engine instanceof JobEngine.Spark spark) {
            return new JsonObject()
                    .text("name", spark.name())
                    .text("type", JobEngine.SPARK)
                    .text("master", spark.master())
                    .text("password_from", spark.passwordFrom())
                    .text("driver_host", spark.driverHost())
                    .text("executor_memory", spark.executorMemory());
        }
        JobEngine.Remote remote = (JobEngine.Remote) engine;
        return new JsonObject()
                .text("name", remote.name())
                .text("type", JobEngine.MASKING)
                .choice("protocol", remote.protocol(), JobEngine.Remote.Protocol.HTTPS)
                .text("hostname", remote.hostname())
                .text("username", remote.username())
                .text("password_from", remote.passwordFrom())
                .flag("ssl_hostname_check", remote.sslHostnameCheck(), true)
                .text("ca_file", remote.caFile());
    }
}
