package io.maskwright.core.job;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The rows of one table that a subset starts from: those that meet a condition, or a percentage of them. */
public record SubsetStart(
        @Nullable String schemaName,
        String tableName,
        @Nullable String where,
        @Nullable Double percent) {
    public static boolean isPercent(double number) {
        return number > 0 && number <= 100;
    }

    /** With no exponent and no needless zero. */
    public static String spell(double percent) {
        return BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString();
    }

    /** Stores and staged files hold fingerprints of this text, so its spelling must stay. */
    public String recipe() {
        return "SubsetStart[schemaName=" + schemaName + ", tableName=" + tableName + ", where=" + where + ", percent="
                + percent + "]";
    }

    static SubsetStart read(Fields in) {
        SubsetStart start = new SubsetStart(
                in.text("schema_name"),
                in.requiredText("table_name"),
                in.text("where"),
                in.number(
                        "percent", SubsetStart::isPercent, "must be a number above 0 and up to 100, without quotes."));
        if (in.has("where") && in.has("percent")) {
            in.problem("percent", "cannot be given beside \"where\". Keep one of the two.");
        } else if (!in.has("where") && !in.has("percent")) {
            in.problem("where", "is required, unless \"percent\" is given. Add one of the two.");
        }
        return start;
    }

    JsonObject write() {
        JsonObject object = new JsonObject()
                .text("schema_name", schemaName)
                .text("table_name", tableName)
                .text("where", where);
        return percent != null && percent == Math.rint(percent)
                ? object.number("percent", percent)
                : object.share("percent", percent);
    }
}
