package io.maskwright.app.api.batch;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.http.Route;
import io.maskwright.app.api.http.RouteGroup;
import io.maskwright.app.api.http.Routes;
import io.maskwright.core.discovery.ValueProfiler;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.Values;
import io.maskwright.core.problem.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The batch service of Delphix Compliance Services: values in, masked values out, and nothing stored. */
public final class BatchRoutes implements RouteGroup {
    private static final String KEY_FINGERPRINT = "Key-Fingerprint";
    private static final int OUTPUT_BUFFER = 64 << 10;

    /** A body of very short values takes about a dozen times its size, and jobs need their share of the memory. */
    private static final int MEMORY_PER_BODY_BYTE = 32;

    private final Maskwright maskwright;
    private final Confinement confinement;

    /** The bytes of bodies that may be in memory at once. Further requests wait, unread. */
    private final Semaphore room = new Semaphore(
            (int) Math.max(
                    Call.MOST_BODY_BYTES, Math.min(1 << 30, Runtime.getRuntime().maxMemory() / MEMORY_PER_BODY_BYTE)),
            true);

    /** More maskings at once would finish no sooner, and would starve executions and set-up changes of the processors. */
    private final Semaphore processors =
            new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors()), true);

    record ProfileJson(Details items) {}

    record Details(List<Detail> details) {}

    /** The domain and the algorithm are empty where nothing was found. */
    @JsonNaming(PropertyNamingStrategies.LowerCamelCaseStrategy.class)
    record Detail(
            String columnName,
            String domain,
            String algorithm,
            double confidence,
            int rowsConsidered,
            @Nullable String dateFormat,
            @Nullable Map<String, String> parameters) {}

    public BatchRoutes(Maskwright maskwright, Confinement confinement) {
        this.maskwright = maskwright;
        this.confinement = confinement;
    }

    @Override
    public void addTo(Routes routes) {
        routes.batch()
                .post("/masking/batchMask", withRoom(call -> mask(call, true)))
                .post("/masking/batchMaskByColumn", withRoom(call -> mask(call, false)))
                .post("/discovery/profileByColumn", withRoom(this::profile));
    }

    private Route.Handler withRoom(Route.Handler handler) {
        return call -> {
            int bytes = call.announcedBytes();
            room.acquireUninterruptibly(bytes);
            try {
                handler.handle(call);
            } finally {
                room.release(bytes);
            }
        };
    }

    /** For work that waits for no caller. */
    private <T> T onAProcessor(Supplier<T> work) {
        processors.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            processors.release();
        }
    }

    /** Everything is masked before anything is sent, so that a failure has a status of its own. */
    private void mask(Call call, boolean byRow) {
        byte[] body = call.body();
        Assignment assignment = Assignment.of(call, confinement);
        MaskingKey key = key(call);
        Batch batch = byRow ? Batch.ofRows(body) : Batch.ofColumns(body);
        assignment.requireColumnsIn(batch, byRow);
        BatchMasking masking = new BatchMasking(batch, assignment, key);
        Map<Cells, Values> masked = onAProcessor(masking::mask);
        call.context()
                .contentType(Call.JSON)
                .header(KEY_FINGERPRINT, key.fingerprint())
                .header("Non-Conformant-Values", Long.toString(masking.nonConformant()));
        try {
            OutputStream out = new BufferedOutputStream(call.context().res().getOutputStream(), OUTPUT_BUFFER);
            batch.write(masked, out);
            out.flush();
        } catch (IOException callerLeft) {
            // Nobody is there to be told, and nothing is kept.
            return;
        }
    }

    private void profile(Call call) {
        Batch batch = Batch.ofColumns(call.body());
        Map<String, List<String>> samples = new LinkedHashMap<>();
        batch.columns().forEach(column -> samples.put(column.name(), sample(column)));
        Map<String, ValueProfiler.Found> found =
                onAProcessor(() -> new ValueProfiler(maskwright.discovery().domains(), key(call)).profile(samples));
        call.ok(new ProfileJson(new Details(batch.columns().stream()
                .map(column -> detail(column, found.get(column.name())))
                .toList())));
    }

    /** Values from all over the column, and no nulls, so that a sparse column is judged by what it does hold. */
    private static List<String> sample(Cells column) {
        int[] filled = IntStream.range(0, column.count())
                .filter(index -> column.type(index) != Cells.Type.NULL)
                .toArray();
        int size = Math.min(filled.length, ValueProfiler.MOST_VALUES);
        return IntStream.range(0, size)
                .map(at -> filled[(int) ((long) at * filled.length / size)])
                .mapToObj(column::plain)
                .toList();
    }

    private static Detail detail(Cells column, ValueProfiler.@Nullable Found found) {
        int rows = Math.min(column.count(), ValueProfiler.MOST_VALUES);
        if (found == null) {
            return new Detail(column.name(), "", "", 0, rows, null, null);
        }
        Mask mask = found.mask();
        return new Detail(
                column.name(),
                found.domain(),
                mask.algorithm(),
                found.confidence(),
                rows,
                mask.dateFormat(),
                mask.parameters().isEmpty() ? null : mask.parameters());
    }

    private MaskingKey key(Call call) {
        String wanted = call.context().header(KEY_FINGERPRINT);
        MaskingKey key = maskwright.library().keys().keyFor(wanted);
        if (wanted != null && !wanted.equalsIgnoreCase(key.fingerprint())) {
            throw new UsageException("The server has no masking key with that " + KEY_FINGERPRINT
                    + ". Import it with: maskwright key import FILE");
        }
        return key;
    }
}
