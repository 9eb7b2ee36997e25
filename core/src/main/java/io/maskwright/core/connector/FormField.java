package io.maskwright.core.connector;

import io.maskwright.core.problem.FieldProblem;
import java.util.List;
import java.util.Map;

/**
 * One field of a form that a kind of database or engine describes, so that no screen has to know the kind.
 *
 * @param example shown while the field is empty
 */
public record FormField(
        String key, String label, Type type, Need need, String defaultValue, String example, List<Choice> choices) {

    public enum Type {
        TEXT,
        /** Stands beside the field before it. */
        PORT,
        PASSWORD,
        FILE,
        FOLDER,
        CHOICE
    }

    public enum Need {
        REQUIRED,
        OPTIONAL,
        /** Optional, and out of sight until asked for. */
        ADVANCED
    }

    public record Choice(String value, String label) {}

    public static FormField text(String key, String label, Need need, String example) {
        return new FormField(key, label, Type.TEXT, need, "", example, List.of());
    }

    public static FormField file(String key, String label, Need need, String example) {
        return new FormField(key, label, Type.FILE, need, "", example, List.of());
    }

    public static FormField port(String key, int usual) {
        String number = Integer.toString(usual);
        return new FormField(key, "Port", Type.PORT, Need.OPTIONAL, number, number, List.of());
    }

    /** The first choice is the default. */
    public static FormField choice(String key, String label, Need need, Choice... choices) {
        return new FormField(key, label, Type.CHOICE, need, choices[0].value(), "", List.of(choices));
    }

    /** What was typed, or else the default. Throws a {@link FieldProblem} if that will not do. */
    public String valueIn(Map<String, String> values) {
        String typed = values.getOrDefault(key, "").strip();
        String value = typed.isEmpty() ? defaultValue : typed;
        if (value.isEmpty() && need == Need.REQUIRED) {
            throw problem("Fill this in.");
        }
        if (type == Type.PORT && !(value.matches("[1-9][0-9]{0,4}") && Integer.parseInt(value) <= 65_535)) {
            throw problem("A port is a number from 1 to 65535, usually " + defaultValue + ".");
        }
        if (type == Type.CHOICE && choices.stream().map(Choice::value).noneMatch(value::equals)) {
            throw problem("Choose one from the list.");
        }
        return value;
    }

    public FieldProblem problem(String message) {
        return new FieldProblem(key, message);
    }
}
