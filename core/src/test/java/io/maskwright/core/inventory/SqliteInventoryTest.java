package io.maskwright.core.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.DatabaseUnderTest;
import org.junit.jupiter.api.Test;

class SqliteInventoryTest extends DiscoveryContract {
    @Override
    DatabaseUnderTest database() {
        return sqlite();
    }

    @Override
    String defaultSchema() {
        return "";
    }

    @Test
    void fullTextTablesEndWithoutTheWordsOfMaskedColumns() {
        source.load("""
                CREATE VIRTUAL TABLE by_email USING fts5(email, content='customer', content_rowid='id');
                INSERT INTO by_email (by_email) VALUES ('rebuild');
                CREATE VIRTUAL TABLE search USING fts5(words);
                CREATE TRIGGER feed AFTER INSERT ON customer BEGIN INSERT INTO search VALUES (substr(new.email, 1, 7)); END;
                INSERT INTO customer (id, email) VALUES (999, 'zorblat999@mail.org');
                """);

        succeed(Unreviewed.accept(discover()));

        assertThat(target.value("SELECT count(*) FROM search")).isEqualTo("1");
        assertFreeOf(target.contents(), SECRET);
    }
}
