package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Samples and classifies tables one by one, and keeps as many samples for the trials as memory allows. */
final class Surveyor {
    private final Database database;
    private final ProfileRequest request;
    private final TableClassifier classifier;
    private final MaskingKey key;
    private final IntConsumer tablesDone;
    private final AtomicLong room =
            new AtomicLong(Math.min(128L << 20, Runtime.getRuntime().maxMemory() / 8));
    private int done;

    Surveyor(
            Database database,
            ProfileRequest request,
            TableClassifier classifier,
            MaskingKey key,
            IntConsumer tablesDone) {
        this.key = key;
        this.database = database;
        this.request = request;
        this.classifier = classifier;
        this.tablesDone = tablesDone;
    }

    Survey survey(Table table) {
        TableSample.Taken taken = new TableSample.Taken(TableSample.NONE, Map.of());
        String failure =
                request.sample() && table.obstacle() != null ? "It cannot be read: " + table.obstacle() + "." : null;
        if (request.sample() && failure == null) {
            try {
                taken = TableSample.take(database.sampler(), table);
            } catch (DatabaseFailure unreadable) {
                failure = String.valueOf(unreadable.getMessage());
            }
        }
        Map<String, ColumnValues> values = taken.values();
        Map<String, Suspicion> found = classifier.classify(table, values);
        Map<String, Suspicion> suspicions =
                request.propose() ? classifier.lookInside(table, values, found, key) : found;
        List<KeySketch> sketches = table.columns().stream()
                .filter(column ->
                        request.propose() && TableClassifier.isProfiled(column) && values.containsKey(column.name()))
                .flatMap(column -> KeySketch.of(
                        table, column, requireNonNull(values.get(column.name())), suspicions.containsKey(column.name()))
                        .stream())
                .toList();
        long bytes = taken.sample().bytes();
        boolean kept = bytes == 0 || (request.propose() && !suspicions.isEmpty() && room.addAndGet(-bytes) >= 0);
        Set<String> irregular = values.entrySet().stream()
                .filter(column -> column.getValue().irregular())
                .map(Map.Entry::getKey)
                .collect(toSet());
        countDone();
        return new Survey(table, suspicions, kept ? taken.sample() : null, failure, irregular, sketches);
    }

    /** A table without a survey is outside the request, and only its structure counts. */
    Trial trial(TableName name, @Nullable Survey survey) {
        Table table = request.catalog().table(name).orElseThrow();
        TableSample kept = survey == null ? TableSample.NONE : survey.sample();
        return new Trial(
                database,
                key,
                table,
                survey == null ? Set.of() : survey.irregular(),
                () -> kept != null ? kept : TableSample.takeRows(database.sampler(), table));
    }

    private synchronized void countDone() {
        tablesDone.accept(++done);
    }
}
