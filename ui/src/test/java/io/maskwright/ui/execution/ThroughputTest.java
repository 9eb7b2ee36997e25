package io.maskwright.ui.execution;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThroughputTest {
    private final Throughput throughput = new Throughput();

    @Test
    void givesTheRateBetweenSamples() {
        throughput.add(Instant.ofEpochSecond(10), 500);
        throughput.add(Instant.ofEpochSecond(12), 700);

        assertThat(throughput.points()).containsExactly(new Throughput.Point(2, 100));
    }

    @Test
    void coversALongRunWithFewPoints() {
        IntStream.rangeClosed(0, 10_000).forEach(second -> throughput.add(Instant.ofEpochSecond(second), second * 50L));

        assertThat(throughput.points()).hasSizeBetween(Throughput.MOST_POINTS / 2, Throughput.MOST_POINTS);
        assertThat(throughput.points())
                .extracting(Throughput.Point::rowsPerSecond)
                .containsOnly(50.0);
        assertThat(throughput.points().get(throughput.points().size() - 1).seconds())
                .isGreaterThan(9_500);
    }
}
