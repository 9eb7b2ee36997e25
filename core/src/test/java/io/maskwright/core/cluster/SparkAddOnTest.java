package io.maskwright.core.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.JobEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SparkAddOnTest {
    @ParameterizedTest
    @CsvSource({"local[4], 4g, 4g", "local[4], , 1g", "spark://127.0.0.1:7077, 4g, 1g"})
    void theDriverHasTheExecutorsMemoryOnlyWhereItRunsTheTasks(String master, String memory, String heap) {
        assertThat(SparkAddOn.heap(new JobEngine.Spark(null, master, null, null, null, memory)))
                .isEqualTo(heap);
    }
}
