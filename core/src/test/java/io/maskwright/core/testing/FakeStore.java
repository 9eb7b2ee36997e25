package io.maskwright.core.testing;

import static io.maskwright.core.testing.FakeDatabase.row;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The committed rows of a {@link FakeDatabase}'s restartability table. A script lists it in its catalog while it {@link #exists}. */
public final class FakeStore {
    private record Key(String scope, String kind, String item) {}

    private final FakeDatabase database;
    private final Map<Key, String> rows = new LinkedHashMap<>();
    private volatile boolean exists;

    FakeStore(FakeDatabase database) {
        this.database = database;
    }

    /** Adds the rules for the table's statements. Call it last, so that no broader rule hides them. */
    public void serve() {
        String table = "\\S*\"Restartability\"";
        database.when("CREATE TABLE .*\\(maskwright_target ", call -> call.onCommit(() -> exists = true))
                .when(
                        "DROP TABLE " + table,
                        call -> call.onCommit(() -> {
                            exists = false;
                            rows.clear();
                        }))
                .on(
                        "^SELECT kind, item, detail FROM " + table,
                        call -> rows.entrySet().stream()
                                .filter(entry -> entry.getKey().scope().equals(call.text(0)))
                                .map(entry -> row(
                                        entry.getKey().kind(), entry.getKey().item(), entry.getValue()))
                                .toList())
                .when(
                        "^INSERT INTO " + table,
                        call -> call.onCommit(() -> {
                            if (rows.put(key(call), call.text(3)) != null) {
                                throw new IllegalStateException(database.unexpected("a second record " + key(call)));
                            }
                        }))
                .when("^DELETE FROM " + table + ".* item = ", call -> call.onCommit(() -> rows.remove(key(call))))
                .when(
                        "^DELETE FROM " + table + ".* item LIKE ",
                        call -> call.onCommit(() -> rows.keySet()
                                .removeIf(key -> key.scope().equals(call.text(0))
                                        && key.kind().equals(call.text(1))
                                        && key.item().startsWith(call.text(2).replace("%", "")))));
    }

    public boolean exists() {
        return exists;
    }

    /** The kind of each record. */
    public List<String> kinds() {
        synchronized (database) {
            return rows.keySet().stream().map(Key::kind).toList();
        }
    }

    private static Key key(FakeDatabase.Call call) {
        return new Key(call.text(0), call.text(1), call.text(2));
    }
}
