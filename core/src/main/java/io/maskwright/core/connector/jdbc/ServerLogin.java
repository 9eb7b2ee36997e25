package io.maskwright.core.connector.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.Endpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the login forms of all database servers share. */
public abstract class ServerLogin implements LoginForm {
    public static final FormField HOST = FormField.text("host", "Host", Need.REQUIRED, "db.example.com");
    public static final FormField DATABASE = FormField.text("database", "Database", Need.REQUIRED, "");
    public static final FormField USER = FormField.text("user", "User", Need.OPTIONAL, "");

    protected static final String NOT_A_HOST = "Give only the server's name or address, such as db.example.com.";

    private final List<FormField> fields;
    private final List<FormField> settings;

    /** @param settings the last fields, which have the names of the driver's properties */
    protected ServerLogin(List<FormField> first, List<FormField> settings) {
        this.fields = Stream.concat(first.stream(), settings.stream()).toList();
        this.settings = settings;
    }

    @Override
    public final List<FormField> fields() {
        return fields;
    }

    @Override
    public final boolean logsIn() {
        return true;
    }

    /** The endpoint at this URL. A setting becomes a driver property unless it is left at its default. */
    protected final Endpoint endpoint(String url, Filled form) {
        Map<String, String> properties = new TreeMap<>(form.properties());
        for (FormField setting : settings) {
            String value = setting.valueIn(form.values());
            if (!value.equals(setting.defaultValue())) {
                properties.put(setting.key(), value);
            }
        }
        String user = USER.valueIn(form.values());
        return new Endpoint(url, user.isEmpty() ? null : user, form.password(), null, null, properties);
    }

    /** A field that the URL does not fill takes its value out of the driver's properties, as the password does. */
    protected final Filled filled(Map<FormField, String> inUrl, Map<String, String> properties) {
        Map<String, String> values = new HashMap<>();
        for (FormField field : fields) {
            String property = requireNonNullElse(properties.remove(field.key()), field.defaultValue());
            values.put(field.key(), inUrl.getOrDefault(field, property));
        }
        String password = properties.remove(PASSWORD);
        return new Filled(values, properties, password);
    }
}
