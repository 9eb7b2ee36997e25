package io.maskwright.core.job;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.plumbing.Digest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Sums up what a job masks, keeps and copies. Order, layout, labels, evidence, logins and tuning do not count. */
final class InventoryFingerprint {
    private InventoryFingerprint() {}

    static String of(Job job) {
        List<JsonObject> statements = new ArrayList<>();
        statements.add(new JsonObject()
                .text("unlisted_tables", job.unlistedTables().name())
                .text("unlisted_columns", job.unlistedColumns().name())
                .texts("schemas", job.discovery().schemas())
                .texts("include", job.discovery().include())
                .texts("exclude", job.discovery().exclude())
                .texts("after_sql", job.afterSql()));
        job.subset().forEach(start -> statements.add(start.write()));
        job.relationships().forEach(relationship -> statements.add(JobWriter.relationship(relationship)));
        job.dataInfo().stream().flatMap(InventoryFingerprint::statements).forEach(statements::add);
        return Digest.of(String.join(
                "", statements.stream().map(JsonObject::print).sorted().toList()));
    }

    private static Stream<JsonObject> statements(TableEntry entry) {
        Stream<JsonObject> masked = entry.maskingInventory().stream()
                .map(rule -> JobWriter.withMask(column(entry, rule), rule)
                        .settings("parameters", Algorithms.withContents(rule.algorithmName(), rule.parameters())));
        Stream<JsonObject> kept =
                entry.kept().stream().map(line -> column(entry, line).text("reason", line.reason()));
        return Stream.concat(Stream.of(table(entry)), Stream.concat(masked, kept));
    }

    private static JsonObject column(TableEntry entry, TableEntry.Line line) {
        return table(entry)
                .text("field_name", line.fieldName())
                .text("decision", line.review().decision().name());
    }

    private static JsonObject table(TableEntry entry) {
        return new JsonObject()
                .text("schema", entry.source().schemaName())
                .text("table", entry.source().tableName())
                .text("target_schema", entry.target().schemaName())
                .text("target_table", entry.target().tableName())
                .text("rows", entry.rows().name());
    }
}
