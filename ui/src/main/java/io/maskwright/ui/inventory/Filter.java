package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Decision;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Which columns the grid shows. A null decision or domain stands for all. */
final class Filter {
    final StringProperty text = new SimpleStringProperty("");
    final ObjectProperty<Decision> decision = new SimpleObjectProperty<>();
    final ObjectProperty<String> domain = new SimpleObjectProperty<>();
    final BooleanProperty changedOnly = new SimpleBooleanProperty();

    private final IdentityHashMap<InventoryRow, String> searchable = new IdentityHashMap<>();

    /** For when the rows have been replaced. */
    void forgetRows() {
        searchable.clear();
    }

    void onChange(Runnable action) {
        List.of(text, decision, domain, changedOnly).forEach(part -> part.subscribe((before, now) -> action.run()));
    }

    void clear() {
        text.set("");
        decision.set(null);
        domain.set(null);
        changedOnly.set(false);
    }

    /** Every word of the text must occur somewhere in the row. */
    Predicate<InventoryRow> test() {
        List<String> words = Words.searched(text.get());
        return row -> (decision.get() == null || decision.get() == row.decision())
                && (domain.get() == null || domain.get().equals(row.domain()))
                && (!changedOnly.get() || row.changed())
                && (words.isEmpty() || containsAll(searchable.computeIfAbsent(row, Filter::searchable), words));
    }

    private static boolean containsAll(String text, List<String> words) {
        for (String word : words) {
            if (!text.contains(word)) {
                return false;
            }
        }
        return true;
    }

    private static String searchable(InventoryRow row) {
        return String.join(
                        " ",
                        row.column().toString(),
                        Field.TYPE.text(row),
                        Field.DOMAIN.text(row),
                        Field.ALGORITHM.text(row),
                        Objects.toString(row.reason(), ""))
                .toLowerCase(Locale.ROOT);
    }
}
