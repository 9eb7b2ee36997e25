package io.maskwright.core.connector;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one kind of database asks for, to be found and logged in to. */
public interface LoginForm {
    /** The key under which a password is blamed. No kind lists it as a field. */
    String PASSWORD = "password";

    /** The key under which driver properties are blamed. */
    String PROPERTIES = "properties";

    /**
     * A filled form.
     *
     * @param values by field key; one that is missing has its default
     * @param properties the driver's settings that have no field
     */
    record Filled(
            Map<String, String> values,
            Map<String, String> properties,
            @Nullable String password) {
        @Override
        public String toString() {
            return values.toString();
        }
    }

    /** In the order in which they are asked. */
    List<FormField> fields();

    /** Whether it takes a password and driver properties. */
    boolean logsIn();

    /** Throws a {@link FieldProblem} for the first field that is wrong. The URL holds no password. */
    Endpoint toEndpoint(Filled form);

    /** Takes apart any URL of this kind, a password in it included. */
    Filled toForm(Endpoint endpoint);

    /** Where the database is, ending in its own name. Touches neither disk nor network. */
    String describe(Endpoint endpoint);

    /** The same text for endpoints that name the same database in the same way, whoever logs in. */
    String address(Endpoint endpoint);

    /**
     * Connects, writes nothing, and says what it found.
     *
     * @param mustExist false if a run may create the database
     * @throws FieldProblem in the words of someone who fills in the form
     */
    String test(Access access, boolean mustExist);
}
