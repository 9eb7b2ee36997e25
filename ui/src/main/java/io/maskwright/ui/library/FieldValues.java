package io.maskwright.ui.library;

import io.maskwright.core.connector.FormField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What has been typed into the fields that a kind of database or engine describes. It outlives a change of kind. */
public final class FieldValues {
    private final Map<FormField, StringProperty> typed = new HashMap<>();
    private final Runnable onEdit;

    public FieldValues(Runnable onEdit) {
        this.onEdit = onEdit;
    }

    public StringProperty of(FormField field) {
        return typed.computeIfAbsent(field, unused -> {
            StringProperty value = new SimpleStringProperty(field.defaultValue());
            value.subscribe((before, now) -> onEdit.run());
            return value;
        });
    }

    public Map<String, String> read(List<FormField> fields) {
        return fields.stream()
                .collect(Collectors.toUnmodifiableMap(
                        FormField::key, field -> of(field).get()));
    }

    public void fill(List<FormField> fields, Map<String, String> values) {
        fields.forEach(field -> of(field).set(values.getOrDefault(field.key(), field.defaultValue())));
    }
}
