package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Progress.Stage;
import io.maskwright.core.workspace.Status;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The counters of a run. Work updates them; the terminal and the window poll {@link #snapshot}. */
final class ProgressBoard {
    private static final List<String> TASKS = List.of("Unload", "Masking", "Load", "Post Load");
    private static final List<String> OBJECT_TYPES = List.of("Triggers", "Indexes", "Constraints");

    private final Map<String, Progress.Task> tasks = new LinkedHashMap<>();
    private final Map<SetAside.Id, SetAside> off = new LinkedHashMap<>();
    private volatile Map<TableName, TableMeter> meters = Map.of();
    private final Map<String, Progress.Restored> counts = new LinkedHashMap<>();
    private List<SetAside> everOff = List.of();
    private String activity = "Checking";
    private boolean targetTouched;
    private boolean verificationFailed;

    ProgressBoard() {
        TASKS.forEach(name -> tasks.put(name, new Progress.Task(name, Status.PENDING, null, null)));
        setAside(List.of(), List.of());
    }

    /** Starts the counters afresh for a pass over a plan. */
    void reset(Plan plan) {
        Map<TableName, TableMeter> fresh = new LinkedHashMap<>();
        plan.tables()
                .forEach(table -> fresh.put(
                        table.target(),
                        new TableMeter(
                                table.source().toString(),
                                table.target().toString(),
                                table.size().rows())));
        meters = fresh;
    }

    /** A table outside the plan gets counters that nobody shows. */
    TableMeter of(TableName target) {
        return requireNonNullElseGet(meters.get(target), () -> new TableMeter("", "", 0));
    }

    synchronized void activity(String words) {
        activity = words;
    }

    void unloadStarted() {
        move(Status.RUNNING, "Unload", "Masking");
    }

    void unloadDone() {
        move(Status.SUCCEEDED, "Unload", "Masking");
    }

    synchronized void loadStarted() {
        targetTouched = true;
        move(Status.RUNNING, "Load");
    }

    void loadDone() {
        move(Status.SUCCEEDED, "Unload", "Masking", "Load");
        postLoadStarted();
        activity("Restoring indexes and constraints");
    }

    void postLoadStarted() {
        move(Status.RUNNING, "Post Load");
    }

    /** Ends the tasks that are still running. */
    synchronized void end(Status status) {
        activity = status == Status.SUCCEEDED ? "Done" : "Stopped";
        TASKS.stream()
                .filter(name -> status == Status.SUCCEEDED
                        || requireNonNull(tasks.get(name)).status() == Status.RUNNING)
                .forEach(name -> move(status, name));
    }

    synchronized void setAside(List<SetAside> all, Collection<SetAside> absent) {
        everOff = all;
        off.clear();
        OBJECT_TYPES.forEach(type -> counts.put(type, new Progress.Restored(type, 0, 0)));
        absent.forEach(object -> off.put(object.id(), object));
        all.forEach(object -> count(object, 1, off.containsKey(object.id()) ? 0 : 1));
    }

    synchronized List<SetAside.Id> everSetAside() {
        return everOff.stream().map(SetAside::id).toList();
    }

    synchronized void verificationFailed() {
        verificationFailed = true;
    }

    synchronized void restored(SetAside object) {
        if (off.remove(object.id()) != null) {
            count(object, 0, 1);
        }
    }

    private void count(SetAside object, int setAside, int restored) {
        counts.computeIfPresent(
                typeOf(object),
                (type, old) -> new Progress.Restored(type, old.total() + setAside, old.processed() + restored));
    }

    long rowsLoaded() {
        return meters.values().stream()
                .mapToLong(meter -> meter.snapshot().loadedRows())
                .sum();
    }

    /** A line for each table that has failed, and would fail again after a restart. */
    String tableErrors() {
        return snapshot().tables().stream()
                .flatMap(table -> Stream.ofNullable(table.error()))
                .distinct()
                .limit(10)
                .map(error -> error + "\n")
                .collect(joining());
    }

    /** What a stopped run leaves behind, in sentences. */
    synchronized String aftermath() {
        if (verificationFailed) {
            return "The target is loaded, but must not be used. A restart loads the faulty tables again.";
        }
        if (!targetTouched) {
            return "This run has not changed the target.";
        }
        List<String> incomplete = snapshot().tables().stream()
                .filter(table -> table.stage() != Stage.DONE)
                .map(Progress.TableRows::target)
                .toList();
        List<String> objects =
                off.values().stream().map(SetAside::name).distinct().toList();
        return (incomplete.isEmpty()
                        ? "Every table is loaded, but the last steps remain."
                        : "Incomplete tables in the target: " + Findings.names(incomplete) + ".")
                + (objects.isEmpty()
                        ? ""
                        : "\nConstraints, indexes and triggers that are off until a restart restores them: "
                                + Findings.names(objects) + ".");
    }

    synchronized Progress snapshot() {
        return new Progress(
                activity,
                List.copyOf(tasks.values()),
                meters.values().stream().map(TableMeter::snapshot).toList(),
                List.copyOf(counts.values()));
    }

    private synchronized void move(Status status, String... names) {
        Instant now = Instant.now();
        for (String name : names) {
            tasks.computeIfPresent(
                    name,
                    (unused, task) -> task.status() == status
                            ? task
                            : new Progress.Task(
                                    name,
                                    status,
                                    requireNonNullElse(task.startTime(), now),
                                    status == Status.RUNNING ? null : now));
        }
    }

    private static String typeOf(SetAside object) {
        return switch (object.kind()) {
            case TRIGGER -> "Triggers";
            case INDEX -> "Indexes";
            case CONSTRAINT, FOREIGN_KEY -> "Constraints";
        };
    }
}
