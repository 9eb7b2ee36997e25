package io.maskwright.ui.editor;

import io.maskwright.core.library.Inspections;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** One of the source's tables, and whether the job copies it. */
record TableChoice(TableName name, TableSize size, String searchable, BooleanProperty ticked, StringProperty target) {
    TableChoice(Inspections.SizedTable table) {
        this(
                table.name(),
                table.estimate(),
                table.name().toString().toLowerCase(Locale.ROOT),
                new SimpleBooleanProperty(),
                new SimpleStringProperty(""));
    }
}
