package io.maskwright.core.job;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the restartability store lives.
 *
 * @param enabled false makes every run behave as {@code --mode off}
 * @param dataSource another database to hold the store; null for the target
 * @param schemaName null for the connection's default
 */
public record Restartability(
        boolean enabled,
        @Nullable Endpoint dataSource,
        @Nullable String schemaName,
        String tableName) {
    public static final Restartability DEFAULT = new Restartability(true, null, null, "Restartability");

    public static boolean isTableName(String name) {
        return name.matches("[A-Za-z_][A-Za-z_$#@]{0,49}");
    }

    public boolean samePlaceAs(Restartability other) {
        return tableName.equals(other.tableName)
                && Objects.equals(schemaName, other.schemaName)
                && String.valueOf(dataSource).equals(String.valueOf(other.dataSource));
    }
}
