package io.maskwright.core.connector;

import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.OptionalLong;

/** What a source and a target have in common. Every method may throw a {@link DatabaseFailure}. */
public interface Database extends AutoCloseable {
    Identity identity();

    Catalog catalog();

    /** How many connections can work at once. */
    int lanes();

    /** The constraints of one of this database's tables that the given rows would break. Writes nothing. */
    List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked);

    /** How many rows have no parent under a key, by the database's own rules of equality; empty if it cannot count them. */
    default OptionalLong orphans(ForeignKey key) {
        return OptionalLong.empty();
    }

    Sampler sampler();

    @Override
    void close();
}
