package io.maskwright.core.discovery;

import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one look at a table left behind.
 *
 * @param sample null if it was not kept, for want of memory or of need
 * @param failure why the table could not be sampled
 * @param irregular the columns with blobs or broken text among their values
 */
record Survey(
        Table table,
        Map<String, Suspicion> suspicions,
        @Nullable TableSample sample,
        @Nullable String failure,
        Set<String> irregular,
        List<KeySketch> sketches) {}
