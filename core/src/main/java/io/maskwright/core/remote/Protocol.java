package io.maskwright.core.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.DerivedKeys;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.staging.Parcel;
import io.maskwright.core.store.Json;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** What an orchestrator and an engine say to each other, as JSON over HTTP. */
public final class Protocol {
    /** Under {@code /api}: GET answers an {@link Offer}. */
    public static final String OFFER_PATH = "/engine";

    /** Under {@code /api}: POST takes a {@link Task}, and answers a {@link Report} a line. */
    public static final String TASK_PATH = "/engine/tasks";

    static final int VERSION = 1;

    /** Leaves room for the rest of a task in the 32 MB that a server takes. */
    private static final int MOST_PLAN_BYTES = 30 << 20;

    private Protocol() {}

    /** What an engine can do. Its lanes are the tasks that it works on at once. */
    public record Offer(int protocol, int lanes, List<String> mounts) {}

    /**
     * One unit to mask. It names no database.
     *
     * @param place which part of the table the rows are, for naming a row by position
     * @param proof what the orchestrator's own masking makes of the first batch; null if that is too large to try
     */
    public record Task(
            TablePlan table,
            String place,
            DerivedKeys keys,
            Parcel parcel,
            @Nullable Long proof) {}

    /** How far a task has come, in rows masked. */
    public record Report(
            State state,
            long rows,
            Map<String, Long> nonConformant,
            Map<String, Boolean> changed,
            @Nullable String problem) {
        public Report {
            nonConformant = Map.copyOf(requireNonNullElse(nonConformant, Map.of()));
            changed = Map.copyOf(requireNonNullElse(changed, Map.of()));
        }
    }

    public enum State {
        WORKING,
        DONE,
        /** No engine could mask these rows. */
        ROWS_FAILED,
        /** Another engine may do better. */
        ENGINE_FAILED
    }

    /** Whether an engine takes tasks of this table, which carry the contents of its lookup files. */
    public static boolean fits(TablePlan table) {
        return Json.write(table).getBytes(UTF_8).length <= MOST_PLAN_BYTES;
    }

    /** The proof of a masked batch. */
    public static long proof(RowBatch masked) {
        CRC32C crc = new CRC32C();
        crc.update(masked.bytes(), 0, masked.size());
        return (long) masked.size() << Integer.SIZE | crc.getValue();
    }
}
