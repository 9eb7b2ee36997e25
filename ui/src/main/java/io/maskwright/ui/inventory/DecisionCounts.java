package io.maskwright.ui.inventory;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import atlantafx.base.theme.Styles;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Decision;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Lists how many of some columns have each decision. */
final class DecisionCounts extends GridPane {
    /** @param explained whether to say what each decision means */
    DecisionCounts(List<InventoryRow> rows, boolean explained) {
        getStyleClass().add("decision-counts");
        Map<Decision, Long> counts = rows.stream().collect(groupingBy(InventoryRow::decision, counting()));
        for (Decision decision : DecisionLook.ORDER) {
            if (counts.containsKey(decision)) {
                Label word = DecisionLook.label(decision);
                Label count = Controls.label(Texts.number(counts.getOrDefault(decision, 0L)), Styles.TEXT_BOLD);
                count.setId("count-" + DecisionLook.style(decision));
                word.setMinWidth(USE_PREF_SIZE);
                count.setMinWidth(USE_PREF_SIZE);
                setHalignment(count, HPos.RIGHT);
                int line = getRowCount();
                addRow(line, word, count);
                if (explained) {
                    addRow(line, Controls.hint(Texts.of("inventory.meaning", decision)));
                }
            }
        }
    }
}
