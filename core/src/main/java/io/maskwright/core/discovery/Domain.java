package io.maskwright.core.discovery;

import io.maskwright.core.masking.Mask;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A kind of personal data: how to recognize it, and how it is usually masked. */
public final class Domain {
    /**
     * The phrases by which columns are named.
     *
     * @param strong are evidence on their own, wherever in a name they stand
     * @param weak must be all that a name says, and need values that agree or a table about people
     * @param except words that rule the domain out
     * @param despite words that do not, although they rule out other domains
     * @param shape what some values must contain for any name to count
     * @param weakNeeds how close to a person a table must be for a weak name to count
     */
    record Names(
            List<String> strong,
            List<String> weak,
            Set<String> except,
            Set<String> despite,
            @Nullable Pattern shape,
            Closeness weakNeeds) {}

    /**
     * How the domain and its table bear on each other.
     *
     * @param marks how close to a person a table is that has such a column
     * @param locates whether it names a place, which is not personal in a list of places
     */
    record Setting(Closeness marks, boolean locates) {}

    private final String name;
    private final String description;
    private final Mask mask;
    private final Set<ValueType> types;
    private final Names names;
    private final List<ValueRule> rules;
    private final Setting setting;

    Domain(
            String name,
            String description,
            Mask mask,
            Set<ValueType> types,
            Names names,
            List<ValueRule> rules,
            Setting setting) {
        this.name = name;
        this.description = description;
        this.mask = mask;
        this.types = types;
        this.names = names;
        this.rules = rules;
        this.setting = setting;
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** The name of the usual algorithm. */
    public String algorithm() {
        return mask.algorithm();
    }

    Mask mask() {
        return mask;
    }

    Set<ValueType> types() {
        return types;
    }

    Names names() {
        return names;
    }

    List<ValueRule> rules() {
        return rules;
    }

    Setting setting() {
        return setting;
    }

    @Override
    public String toString() {
        return name;
    }
}
