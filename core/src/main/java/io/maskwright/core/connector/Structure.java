package io.maskwright.core.connector;

import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * The statements that give a target the tables it lacks.
 *
 * @param steps each is run in a transaction of its own, since a server can lock only so many objects at once
 * @param settings run before anything else is written to a new database
 * @param findings what is left out, or why it cannot be done
 * @param dropped tables that the first step drops before it creates them again
 */
public record Structure(
        List<String> settings, List<List<String>> steps, List<Finding> findings, List<TableName> dropped) {
    public static final Structure NONE = new Structure(List.of(), List.of(), List.of());

    public Structure(List<String> settings, List<List<String>> steps, List<Finding> findings) {
        this(settings, steps, findings, List.of());
    }

    public Structure replacing(Collection<TableName> tables) {
        return new Structure(settings, steps, findings, List.copyOf(tables));
    }

    /** What remains to be stored or done after some steps. */
    public Structure after(int stepsDone) {
        return new Structure(
                List.of(), steps.subList(stepsDone, steps.size()), List.of(), stepsDone == 0 ? dropped : List.of());
    }

    /**
     * What to create.
     *
     * @param renames the target's name for each table of the job
     * @param missing the source tables whose targets do not exist
     * @param whole whether the target has none of the source's tables, and so gets its views and routines too
     */
    public record Request(Map<TableName, TableName> renames, List<TableName> missing, boolean whole, Catalog target) {
        public TableName renamed(TableName table) {
            return renames.getOrDefault(table, table);
        }

        /** Where the names of constraints and indexes are unique in a schema, those of a renamed table start with its name. */
        public String renamed(TableName table, String constraint) {
            String name = renamed(table).name();
            return name.equals(table.name()) ? constraint : name + "_" + constraint;
        }

        public ForeignKey renamed(ForeignKey key) {
            return new ForeignKey(
                    renamed(key.table(), key.name()),
                    renamed(key.table()),
                    key.columns(),
                    renamed(key.parent()),
                    key.parentColumns());
        }
    }
}
