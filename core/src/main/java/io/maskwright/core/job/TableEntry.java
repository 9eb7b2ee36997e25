package io.maskwright.core.job;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One entry of a job's {@code data_info}. Entries for the same target table merge into one pass. */
public record TableEntry(Source source, Target target, Rows rows, List<ColumnRule> maskingInventory, List<Kept> kept) {

    /** A null schema is the connection's default; a null split count or key is chosen by Maskwright. */
    public record Source(
            @Nullable String schemaName,
            String tableName,
            @Nullable Integer unloadSplit,
            @Nullable String filterKey) {}

    /**
     * A null name is the source's.
     *
     * @param streamSize the bytes in a batch of rows
     */
    public record Target(
            @Nullable String schemaName,
            @Nullable String tableName,
            @Nullable Integer streamSize) {}

    public enum Rows {
        ALL,
        /** The target table ends empty. */
        NONE,
        /** The target table is left alone. */
        SKIP
    }

    /** The domain is a label. Parameters are held as text, whatever their JSON type. */
    public record ColumnRule(
            String fieldName,
            @Nullable String domainName,
            String algorithmName,
            @Nullable String dateFormat,
            Map<String, String> parameters) {}

    /** A column that someone decided to copy as it is. */
    public record Kept(String fieldName, @Nullable String reason) {}
}
