package io.maskwright.core.job;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * The settings of {@code masking_job_config} that bound the rows in flight. A null sets no limit.
 *
 * @param maxMemory in megabytes
 * @param streamRowLimit the most rows in one batch
 */
public record MaskingLimits(
        @Nullable Integer maxMemory, @Nullable Integer streamRowLimit) {
    public static final MaskingLimits NONE = new MaskingLimits(null, null);

    static final String FIELD = "masking_job_config";

    /** A lane holds a batch for each stage and each hand-over, and the copies that masking makes. */
    private static final int BATCHES_PER_LANE = 8;

    /**
     * The size of a batch within these limits.
     *
     * @param leastRowBytes what a row of NULLs takes, so that no rows can outnumber the limit
     */
    public int batchBytes(int wanted, int lanes, int leastRowBytes) {
        long byMemory = maxMemory == null ? wanted : ((long) maxMemory << 20) / ((long) lanes * BATCHES_PER_LANE);
        long byRows = streamRowLimit == null ? wanted : (long) streamRowLimit * leastRowBytes;
        return (int) Math.max(1, Math.min(wanted, Math.min(byMemory, byRows)));
    }

    /** The rest of the object is a label of any form, and 0 means no limit, as in Delphix. */
    static MaskingLimits read(Fields job) {
        JsonNode config = job.label(FIELD);
        return new MaskingLimits(positive(config.path("max_memory")), positive(config.path("stream_row_limit")));
    }

    JsonObject write() {
        return new JsonObject().number("max_memory", maxMemory).number("stream_row_limit", streamRowLimit);
    }

    private static @Nullable Integer positive(JsonNode value) {
        return value.canConvertToInt() && value.intValue() > 0 ? value.intValue() : null;
    }
}
