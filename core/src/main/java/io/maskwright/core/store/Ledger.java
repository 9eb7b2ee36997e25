package io.maskwright.core.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Records;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes the records of a restartability store, inside one transaction. */
public final class Ledger {
    private static final String HEADER = "execution";
    private static final String SET_ASIDE = "set aside";
    private static final String STRUCTURE = "structure";
    private static final String STRUCTURE_STEPS_DONE = "structure steps done";
    private static final String TABLE = "table";
    private static final String UNIT = "unit";
    private static final String CARRYOVER = "carryover";
    private static final String AFTER_SQL = "after_sql done";
    private static final String MASKED = "masked in place";
    private static final String ONLY = "-";

    private record SetAsideList(List<SetAside> all) {}

    private final Records records;

    Ledger(Records records) {
        this.records = records;
    }

    StoreState read() {
        Map<String, List<String>> details = records.all().stream()
                .collect(groupingBy(
                        Records.Entry::kind, Collectors.mapping(Records.Entry::detail, Collectors.toList())));
        Function<String, Stream<String>> of = kind -> details.getOrDefault(kind, List.of()).stream();
        Header header = of.apply(HEADER)
                .map(text -> Json.read(text, Header.class))
                .findFirst()
                .orElse(null);
        if (header != null && header.version() > Header.VERSION) {
            throw new Refusal(
                    "Restartability",
                    "The target's unfinished execution was started by a newer Maskwright. Upgrade to continue it.");
        }
        int stepsDone =
                of.apply(STRUCTURE_STEPS_DONE).mapToInt(Integer::parseInt).sum();
        return new StoreState(
                header,
                of.apply(SET_ASIDE)
                        .flatMap(text -> Json.read(text, SetAsideList.class).all().stream())
                        .toList(),
                of.apply(STRUCTURE)
                        .map(text -> Json.read(text, Structure.class))
                        .map(all -> all.after(stepsDone))
                        .findFirst()
                        .orElse(null),
                of.apply(TABLE)
                        .map(text -> Json.read(text, TableState.class))
                        .collect(toMap(TableState::table, state -> state)),
                of.apply(UNIT).map(text -> Json.read(text, UnitResult.class)).collect(groupingBy(UnitResult::table)),
                of.apply(CARRYOVER).findFirst().orElse(null),
                details.containsKey(AFTER_SQL),
                of.apply(MASKED).map(text -> Json.read(text, TableName.class)).collect(toSet()));
    }

    public void begin(Header header) {
        records.createIfMissing();
        put(HEADER, ONLY, Json.write(header));
    }

    public void setAside(List<SetAside> objects) {
        put(SET_ASIDE, ONLY, Json.write(new SetAsideList(objects)));
    }

    public void structure(Structure structure) {
        put(STRUCTURE, ONLY, Json.write(structure.after(0)));
        records.delete(STRUCTURE_STEPS_DONE, ONLY);
    }

    public void structureStepsDone(int done, int total) {
        if (done < total) {
            put(STRUCTURE_STEPS_DONE, ONLY, String.valueOf(done));
        } else {
            records.delete(STRUCTURE, ONLY);
            records.delete(STRUCTURE_STEPS_DONE, ONLY);
        }
    }

    public void table(TableState state) {
        tables(List.of(state));
    }

    public void tables(List<TableState> states) {
        records.put(states.stream()
                .map(state -> new Records.Entry(TABLE, item(state.table()), Json.write(state)))
                .toList());
    }

    public void unit(UnitResult unit) {
        units(List.of(unit));
    }

    public void units(List<UnitResult> units) {
        records.insert(units.stream().map(Ledger::entry).toList());
    }

    /** Gives a unit that was claimed in this transaction its result. */
    public void completeUnit(UnitResult unit) {
        records.update(entry(unit));
    }

    private static Records.Entry entry(UnitResult unit) {
        return new Records.Entry(UNIT, item(unit.table()) + "/" + unit.index(), Json.write(unit));
    }

    public void forgetUnits(TableName table) {
        records.deleteStartingWith(UNIT, item(table) + "/");
    }

    public void forget(TableName table) {
        forgetUnits(table);
        records.delete(TABLE, item(table));
    }

    public void carryover(String encrypted) {
        put(CARRYOVER, ONLY, encrypted);
    }

    public void afterSqlDone(boolean done) {
        mark(AFTER_SQL, ONLY, ONLY, done);
    }

    public void maskedInPlace(TableName table, boolean masked) {
        mark(MASKED, item(table), Json.write(table), masked);
    }

    /** Removes all but the marks of tables masked in place, and returns whether nothing is left. */
    boolean end() {
        Stream.of(HEADER, SET_ASIDE, STRUCTURE, STRUCTURE_STEPS_DONE, TABLE, UNIT, CARRYOVER, AFTER_SQL)
                .forEach(kind -> records.deleteStartingWith(kind, ""));
        return records.all().isEmpty();
    }

    void drop() {
        records.drop();
    }

    private void mark(String kind, String item, String detail, boolean present) {
        if (present) {
            // Deleting first would lock a gap in some databases, and two lanes that then insert into it deadlock.
            records.insert(new Records.Entry(kind, item, detail));
        } else {
            records.delete(kind, item);
        }
    }

    private void put(String kind, String item, String detail) {
        records.put(List.of(new Records.Entry(kind, item, detail)));
    }

    private static String item(TableName table) {
        return Sealer.digest(table.schema(), table.name());
    }
}
