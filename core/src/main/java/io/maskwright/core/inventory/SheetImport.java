package io.maskwright.core.inventory;

import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.ColumnName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Applies a spreadsheet's lines to an inventory, all of them or none. */
final class SheetImport {
    private static final List<Heading> READ = List.of(
            Heading.SCHEMA,
            Heading.TABLE,
            Heading.COLUMN,
            Heading.DECISION,
            Heading.ALGORITHM,
            Heading.PARAMETERS,
            Heading.DATE_FORMAT,
            Heading.REASON,
            Heading.DOMAIN);

    private record Stated(SheetLine line, Choice choice, boolean edited) {}

    private final Inventory inventory;
    private final RowFinder finder;
    private final Objections objections = new Objections();
    private final Map<ColumnName, Stated> stated = new LinkedHashMap<>();

    SheetImport(Inventory inventory) {
        this.inventory = inventory;
        this.finder = new RowFinder(inventory);
    }

    Spreadsheets.Imported apply(List<SheetLine> lines) {
        for (SheetLine line : lines) {
            try {
                read(line);
            } catch (UsageException fault) {
                objections.add(line.place() + fault.getMessage());
            }
        }
        // Unedited lines of an edited key group count too, or importing a file twice would undo the first import.
        Set<ColumnName> touched = new HashSet<>();
        stated.forEach((column, one) -> {
            if (one.edited() && touched.add(column)) {
                touched.addAll(inventory.joinedTo(column));
            }
        });
        List<Choice> choices = stated.values().stream()
                .map(Stated::choice)
                .filter(choice -> touched.contains(choice.column()))
                .toList();
        Inventory decided = inventory.decide(choices, this::place, objections);
        return new Spreadsheets.Imported(decided, decided.changesSince(inventory), warnings(decided));
    }

    private void read(SheetLine line) {
        if (READ.stream().anyMatch(heading -> line.exact(heading).contains("\uFFFD"))) {
            throw new UsageException("it holds text that is not UTF-8. Save the file as \"CSV UTF-8\" or as .xlsx.");
        }
        if (line.overflows()) {
            throw new UsageException(
                    "it has more cells than the header. Give each column a heading, and put double quotes around text that holds the separator.");
        }
        InventoryRow row = finder.find(line);
        LineChoice reading = new LineChoice(line, row);
        Choice choice = reading.choice();
        Stated earlier = stated.putIfAbsent(row.column(), new Stated(line, choice, reading.edits(choice)));
        if (earlier != null && !earlier.choice().equals(choice)) {
            throw new UsageException(row.column() + " is decided differently on line "
                    + earlier.line().cells().line() + ". Remove one of the two.");
        }
    }

    private String place(ColumnName column) {
        return Stream.ofNullable(stated.get(column))
                .map(one -> one.line().place())
                .findFirst()
                .orElse("");
    }

    private List<String> warnings(Inventory decided) {
        List<String> warnings = new ArrayList<>();
        stated.forEach((column, one) -> {
            InventoryRow before = inventory.row(column);
            InventoryRow after = decided.row(column);
            if (one.edited() && after.decision() != one.choice().decision()) {
                warnings.add(one.line().place() + column + " is " + Heading.words(after.decision())
                        + ", since it follows its key group.");
            } else if (before.mask() == null
                    && after.mask() == null
                    && !one.line().text(Heading.ALGORITHM).isEmpty()) {
                warnings.add(one.line().place() + column
                        + " is kept, so its algorithm is not used. Write \"confirmed\" to mask it.");
            }
        });
        int absent = inventory.rows().size() - stated.size();
        if (absent > 0) {
            warnings.add("The file leaves out " + absent + " of the job's "
                    + inventory.rows().size() + " columns.");
        }
        return warnings;
    }
}
