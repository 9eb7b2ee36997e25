package io.maskwright.core.library;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * A connector form as it was typed, right or wrong. What is not given is empty.
 *
 * @param kind a {@code Connector}'s name
 * @param values the kind's own fields, by key
 * @param password wins over {@code passwordFrom}
 * @param properties driver properties, as lines of {@code name=value}
 */
public record ConnectorDraft(
        String name,
        String kind,
        String environment,
        Map<String, String> values,
        String password,
        String passwordFrom,
        String properties) {
    public static final String ENVIRONMENT = "environment";

    /** Stands for a password among the driver properties, which are shown in clear. Its line is refused by name. */
    private static final String HIDDEN = "(hidden)";

    public static ConnectorDraft blank(String environment) {
        return new ConnectorDraft("", Connectors.all().get(0).name(), environment, Map.of(), "", "", "");
    }

    public static ConnectorDraft of(String name, Endpoint endpoint) {
        LoginForm.Filled form = Connectors.of(endpoint).loginForm().toForm(endpoint);
        return new ConnectorDraft(
                name,
                Connectors.of(endpoint).name(),
                requireNonNullElse(endpoint.environment(), ""),
                form.values(),
                requireNonNullElse(form.password(), ""),
                requireNonNullElse(endpoint.passwordFrom(), ""),
                form.properties().entrySet().stream()
                        .map(property -> property.getKey() + "="
                                + (holdsPassword(Map.ofEntries(property)) ? HIDDEN : property.getValue()))
                        .collect(joining("\n")));
    }

    /** Takes whatever the command line takes for a database. */
    public static ConnectorDraft ofUrl(String url) {
        return of("", Endpoint.of(DatabaseUrls.toJdbc(url, Path.of(""))));
    }

    /** Holds the typed password, if any. Throws a {@link FieldProblem} for the first field that is wrong. */
    public Endpoint toEndpoint() {
        LoginForm form = Connectors.named(kind).loginForm();
        boolean typed = form.logsIn() && !password.isEmpty();
        Endpoint endpoint = form.toEndpoint(
                new LoginForm.Filled(values, form.logsIn() ? parsedProperties() : Map.of(), typed ? password : null));
        if (form.logsIn() && !typed && !passwordFrom.isBlank()) {
            endpoint = endpoint.withPasswordFrom(reference());
        }
        return environment.isBlank() ? endpoint : endpoint.withEnvironment(environment.strip());
    }

    @Override
    public String toString() {
        return "ConnectorDraft[" + name + "]";
    }

    private String reference() {
        try {
            return Passwords.reference(passwordFrom.strip(), Path.of(""));
        } catch (UsageException wrong) {
            throw new FieldProblem(LoginForm.PASSWORD, "This " + wrong.getMessage());
        }
    }

    private Map<String, String> parsedProperties() {
        Map<String, String> parsed = new TreeMap<>();
        for (String line : properties.lines().filter(text -> !text.isBlank()).toList()) {
            String[] nameAndValue = line.split("=", 2);
            if (nameAndValue.length < 2 || nameAndValue[0].isBlank()) {
                throw new FieldProblem(LoginForm.PROPERTIES, "Write one name=value on each line.");
            }
            parsed.put(nameAndValue[0].strip(), nameAndValue[1].strip());
        }
        if (holdsPassword(parsed)) {
            throw new FieldProblem(
                    LoginForm.PROPERTIES,
                    "Driver properties are saved in clear, so they cannot hold a password. Remove that line.");
        }
        return parsed;
    }

    private static boolean holdsPassword(Map<String, String> properties) {
        return Endpoint.of("").withProperties(properties).holdsPassword();
    }
}
