package io.maskwright.ui.inventory;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Decision;
import io.maskwright.core.schema.ColumnName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The lines of the grid as filtered, sorted and grouped, and which of them are selected. */
final class Grid {
    /** The lines, the positions of the selected ones in rising order, and the position that the keys move from. */
    record State(List<Line> lines, List<Integer> selected, int cursor) {}

    /** Ranks all rows alike, so that they stay in the order of the job. */
    static final Comparator<InventoryRow> AS_LISTED = Comparator.comparingInt(row -> 0);

    /** Groups go by name, and the one without a name comes last. */
    private static final Comparator<String> TITLES = Comparator.comparing(String::isEmpty)
            .thenComparing(String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Comparator.naturalOrder());

    final Filter filter = new Filter();
    final ObjectProperty<Grouping> grouping = new SimpleObjectProperty<>(Grouping.NONE);

    private final ObservableValue<List<InventoryRow>> rows;
    private final ObjectProperty<Map<ColumnName, InventoryRow>> byName = new SimpleObjectProperty<>(Map.of());
    private boolean oneSchema;

    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new State(List.of(), List.of(), -1));
    private final ObjectProperty<List<InventoryRow>> selection = new SimpleObjectProperty<>(List.of());
    private final IntegerProperty shown = new SimpleIntegerProperty();
    private final Set<String> folded = new HashSet<>();
    private Comparator<InventoryRow> order = AS_LISTED;

    Grid(ObservableValue<List<InventoryRow>> rows) {
        this.rows = rows;
        rows.subscribe(now -> {
            filter.forgetRows();
            oneSchema = now.stream()
                            .map(row -> row.column().table().schema())
                            .distinct()
                            .count()
                    == 1;
            byName.set(now.stream().collect(toMap(InventoryRow::column, Function.identity())));
            arrange(state.get().cursor());
        });
        filter.onChange(() -> arrange(0));
        grouping.subscribe((before, now) -> {
            folded.clear();
            arrange(0);
        });
    }

    ObservableValue<State> state() {
        return state;
    }

    /** A schema that all tables share would only crowd out their names. */
    String cellText(Field field, InventoryRow row) {
        return field == Field.TABLE && oneSchema ? row.column().table().name() : field.text(row);
    }

    ObservableValue<Map<ColumnName, InventoryRow>> byName() {
        return byName;
    }

    /** A selected heading stands for all the columns under it. */
    ObservableValue<List<InventoryRow>> selection() {
        return selection;
    }

    List<ColumnName> selectedColumns() {
        return selection.get().stream().map(InventoryRow::column).toList();
    }

    /** How many columns pass the filter. */
    ObservableValue<Number> shown() {
        return shown;
    }

    void sortBy(Comparator<InventoryRow> comparator) {
        order = comparator;
        arrange(0);
    }

    void select(List<Integer> positions, int cursor) {
        show(state.get().lines(), positions, cursor);
    }

    /** Runs a decision, and then moves down a line as a spreadsheet does, unless the line has left or others were selected. */
    void thenAdvance(BooleanSupplier decision) {
        State before = state.get();
        if (decision.getAsBoolean() && before.selected().size() == 1 && before.equals(state.get())) {
            moveTo(Math.min(before.cursor() + 1, before.lines().size() - 1));
        }
    }

    /** Selects the columns. Filters and folds that hide them all give way. */
    void reveal(List<ColumnName> columns) {
        List<InventoryRow> wanted =
                columns.stream().map(byName.get()::get).filter(Objects::nonNull).toList();
        if (wanted.isEmpty()) {
            return;
        }
        if (wanted.stream().noneMatch(filter.test())) {
            filter.clear();
        }
        wanted.stream().map(grouping.get()::titleOf).forEach(folded::remove);
        List<Line> lines = lines();
        List<Integer> positions = positions(
                lines, new HashSet<>(columns.stream().map(Line.OfColumn::new).toList()));
        show(lines, positions, positions.get(0));
    }

    /** Goes round the grid in a direction of 1 or -1, and past the filter once it shows none. False if there is none. */
    boolean goToUndecided(int direction) {
        List<Line> lines = state.get().lines();
        Stream<ColumnName> inGrid = IntStream.rangeClosed(1, lines.size())
                .mapToObj(step -> lines.get(Math.floorMod(state.get().cursor() + step * direction, lines.size())))
                .filter(line -> !(line instanceof Line.Heading heading) || heading.folded())
                .flatMap(line -> line.columns().stream());
        Optional<InventoryRow> next = Stream.concat(inGrid.map(byName.get()::get), rows.getValue().stream())
                .filter(row -> row.decision() == Decision.UNDECIDED)
                .findFirst();
        next.ifPresent(row -> reveal(List.of(row.column())));
        return next.isPresent();
    }

    /** Folds or unfolds the group that a line belongs to. */
    void fold(int position, boolean fold) {
        List<Line> lines = state.get().lines();
        for (int at = position; at >= 0; at--) {
            if (lines.get(at) instanceof Line.Heading heading) {
                if (fold ? folded.add(heading.title()) : folded.remove(heading.title())) {
                    show(lines(), List.of(at), at);
                }
                return;
            }
        }
    }

    private void moveTo(int position) {
        select(List.of(position), position);
    }

    /** Keeps what is selected and still shown; failing that, selects the line at the given position. */
    private void arrange(int fallback) {
        State before = state.get();
        List<Line> lines = lines();
        List<Integer> kept = positions(
                lines,
                new HashSet<>(
                        before.selected().stream().map(before.lines()::get).toList()));
        if (kept.isEmpty()) {
            int cursor = Math.min(Math.max(0, fallback), lines.size() - 1);
            show(lines, lines.isEmpty() ? List.of() : List.of(cursor), cursor);
        } else {
            int cursor = before.cursor() < 0 ? -1 : lines.indexOf(before.lines().get(before.cursor()));
            show(lines, kept, cursor < 0 ? kept.get(0) : cursor);
        }
    }

    private void show(List<Line> lines, List<Integer> selected, int cursor) {
        state.set(new State(lines, selected, cursor));
        selection.set(selected.stream()
                .flatMap(position -> lines.get(position).columns().stream())
                .distinct()
                .map(byName.get()::get)
                .toList());
    }

    private List<Line> lines() {
        Stream<InventoryRow> passing = rows.getValue().stream().filter(filter.test());
        List<InventoryRow> passed = (order.equals(AS_LISTED) ? passing : passing.sorted(order)).toList();
        shown.set(passed.size());
        if (grouping.get() == Grouping.NONE) {
            return passed.stream()
                    .<Line>map(row -> new Line.OfColumn(row.column()))
                    .toList();
        }
        List<Line> lines = new ArrayList<>();
        passed.stream()
                .collect(groupingBy(
                        grouping.get()::titleOf, () -> new TreeMap<>(TITLES), mapping(InventoryRow::column, toList())))
                .forEach((title, columns) -> {
                    lines.add(new Line.Heading(title, columns, folded.contains(title)));
                    if (!folded.contains(title)) {
                        columns.forEach(column -> lines.add(new Line.OfColumn(column)));
                    }
                });
        return lines;
    }

    private static List<Integer> positions(List<Line> lines, Set<Line> wanted) {
        return IntStream.range(0, lines.size())
                .filter(position -> wanted.contains(lines.get(position)))
                .boxed()
                .toList();
    }
}
