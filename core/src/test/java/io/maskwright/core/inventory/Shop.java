package io.maskwright.core.inventory;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A discovered job with every kind of row, which needs no database. */
final class Shop {
    static final String TABLES = """
            {'source': {'table_name': 'customer'},
             'masking_inventory': [
               {'field_name': 'email', 'decision': 'proposed', 'algorithm_name': 'Email', 'domain_name': 'EMAIL',
                'type': 'text', 'key': 'unique', 'key_group': 'customer.email', 'confidence': 0.98, 'evidence': ['all, or "most"']},
               {'field_name': 'born', 'decision': 'undecided', 'algorithm_name': 'DateShift', 'date_format': 'dd/MM/yyyy',
                'parameters': {'days': 30}, 'domain_name': 'BIRTH', 'doubtful': true}],
             'kept': [
               {'field_name': 'id', 'decision': 'nothing_found', 'key': 'primary', 'key_group': 'customer.id'},
               {'field_name': 'photo', 'decision': 'undecided', 'domain_name': 'PHOTO'},
               {'field_name': 'tier', 'decision': 'undecided', 'changed': 'new'}]},
            {'source': {'table_name': 'ticket'},
             'masking_inventory': [
               {'field_name': 'reporter', 'decision': 'proposed', 'algorithm_name': 'Email', 'key_group': 'customer.email'}],
             'kept': [{'field_name': 'customer_id', 'decision': 'nothing_found', 'key_group': 'customer.id'}]}
            """.replace("\"", "\\\"");

    private Shop() {}

    static Job job() {
        return job(TABLES);
    }

    /** Takes JSON in single quotes. */
    static Job job(String tables) {
        String json = "{'connector': {'source': {'jdbc_url': 'a.db'}}, 'data_info': [" + tables + "]}";
        return JobFile.parse(json.replace('\'', '"'), Path.of(""), "shop");
    }

    static ColumnName column(String name) {
        String[] parts = name.split("\\.");
        return new ColumnName(new TableName("", parts[0]), parts[1]);
    }

    static List<ColumnName> columns(String... names) {
        return Stream.of(names).map(Shop::column).toList();
    }

    /** Each changed row as {@code table.column DECISION Algorithm}. */
    static List<String> changes(Inventory before, Inventory after) {
        return after.changesSince(before).stream()
                .map(RowChange::after)
                .map(row -> row.column() + " " + row.decision()
                        + (row.mask() == null ? "" : " " + row.mask().algorithm()))
                .toList();
    }
}
