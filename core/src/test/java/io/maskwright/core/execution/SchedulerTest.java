package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulerTest {
    private static final int STEPS = 60;

    @TempDir
    Path folder;

    private final List<Integer> ran = new CopyOnWriteArrayList<>();
    private final AtomicInteger reading = new AtomicInteger();
    private final AtomicInteger mostReading = new AtomicInteger();

    /** Each step has a table of its own, and waits for a few earlier ones. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void runsExactlyTheStepsWhoseNeedsSucceedAndInTheirOrder(int seed) {
        Random random = new Random(seed);
        Scheduler scheduler = new Scheduler(1 + seed % 4, 1, context());
        List<Step> steps = new ArrayList<>();
        List<List<Integer>> awaited = new ArrayList<>();
        Set<Integer> expected = new HashSet<>();
        Set<Integer> succeeding = new HashSet<>();
        for (int number = 0; number < STEPS; number++) {
            List<Integer> needs = earlier(random, number);
            List<Integer> follows = earlier(random, number);
            boolean fails = number == 0 || random.nextInt(12) == 0;
            steps.add(step(scheduler, number, fails, random.nextBoolean())
                    .needing(needs.stream().map(steps::get).toList())
                    .following(follows.stream().map(steps::get).toList()));
            awaited.add(Stream.concat(needs.stream(), follows.stream()).toList());
            if (succeeding.containsAll(needs) && expected.add(number) && !fails) {
                succeeding.add(number);
            }
        }

        assertThatThrownBy(scheduler::run).isInstanceOf(StepsFailed.class);

        assertThat(ran).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(ran)
                .allMatch(number ->
                        awaited.get(number).stream().allMatch(first -> ran.indexOf(first) < ran.indexOf(number)));
        assertThat(mostReading).hasValue(1);
    }

    private static List<Integer> earlier(Random random, int number) {
        return number == 0
                ? List.of()
                : random.ints(random.nextInt(2), 0, number).boxed().toList();
    }

    private Step step(Scheduler scheduler, int number, boolean fails, boolean reads) {
        int lanes = reads ? 1 : 0;
        Step step = scheduler.add(new TableName("", "t" + number), () -> {
            mostReading.accumulateAndGet(reading.addAndGet(lanes), Math::max);
            Thread.yield();
            reading.addAndGet(-lanes);
            ran.add(number);
            if (fails) {
                throw new MaskwrightException("Step " + number + " failed.");
            }
        });
        return reads ? step.reading() : step;
    }

    private RunContext context() {
        Job job = JobFile.read(new TestJob(folder.resolve("job.json"), "jdbc:sqlite:a.db", "jdbc:sqlite:b.db").file());
        return RunContext.of(job, RunOptions.DEFAULT, MaskingKey.parse(Workbench.KEY), folder, message -> {});
    }
}
