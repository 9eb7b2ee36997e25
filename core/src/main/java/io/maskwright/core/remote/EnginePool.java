package io.maskwright.core.remote;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shares units among remote engines. An engine that fails rests for ever longer, while the others take its units, and
 * then gets one unit to prove itself on.
 */
public final class EnginePool {
    private static final Duration FIRST_REST = Duration.ofMillis(500);
    private static final Duration LONGEST_REST = Duration.ofMinutes(1);
    private static final Duration POLL = Duration.ofMillis(100);

    /** The pool gives up when every engine has failed this often in a row. */
    private static final int STRIKES = 4;

    private final List<Member> members = new ArrayList<>();
    private final Cancellation cancellation;
    private final Consumer<String> messages;

    private static final class Member {
        final EngineClient client;
        final int lanes;
        int busy;
        int strikes;
        long restsUntil = System.nanoTime();
        String problem = "";

        Member(EngineClient client, int lanes) {
            this.client = client;
            this.lanes = lanes;
        }

        boolean resting() {
            return System.nanoTime() - restsUntil < 0;
        }

        boolean free() {
            return !resting() && busy < (strikes == 0 ? lanes : 1);
        }
    }

    /** Asks every engine what it offers. One that is down is a warning while another answers. */
    public EnginePool(
            List<JobEngine.Remote> engines,
            Passwords passwords,
            Cancellation cancellation,
            Consumer<String> messages,
            Consumer<Finding> findings) {
        this.cancellation = cancellation;
        this.messages = messages;
        List<String> down = new ArrayList<>();
        for (JobEngine.Remote engine : engines) {
            cancellation.check();
            try {
                enlist(new EngineClient(engine, passwords), down);
            } catch (MaskwrightException failure) {
                findings.accept(Finding.failure(JobEngine.CHECK, String.valueOf(failure.getMessage())));
            }
        }
        boolean any = members.size() > down.size();
        down.forEach(problem -> findings.accept(
                any
                        ? Finding.warning(JobEngine.CHECK, problem + " The others do its share.")
                        : Finding.failure(JobEngine.CHECK, problem)));
    }

    private void enlist(EngineClient client, List<String> down) {
        try {
            members.add(new Member(client, client.offer().lanes()));
        } catch (EngineFailure failure) {
            if (failure.misconfigured()) {
                throw failure;
            }
            Member absent = new Member(client, 1);
            strike(absent, failure);
            members.add(absent);
            down.add(absent.problem);
        }
    }

    /** How many units the engines work on at once. */
    public int lanes() {
        return members.stream().mapToInt(member -> member.lanes).sum();
    }

    /** Does the work on a free engine, and on another for as long as it ends in an {@link EngineFailure}. */
    public <T> T onAny(Function<EngineClient, T> work) {
        Map<Member, Integer> failedOn = new HashMap<>();
        while (true) {
            Member member = take(failedOn);
            try {
                T result = work.apply(member.client);
                succeeded(member);
                return result;
            } catch (EngineFailure failure) {
                cancellation.check();
                failedOn.merge(member, 1, Integer::sum);
                failed(member, failure);
            } finally {
                release(member);
            }
        }
    }

    private synchronized Member take(Map<Member, Integer> failedOn) {
        // Counted for each unit too, or one that no engine can mask would be tried for as long as others succeed.
        Predicate<Member> tooOften = member -> failedOn.getOrDefault(member, 0) >= STRIKES;
        while (true) {
            cancellation.check();
            if (members.stream().allMatch(tooOften.or(member -> member.strikes >= STRIKES))) {
                throw new MaskwrightException(members.stream()
                        .map(member -> member.problem)
                        .collect(joining(" ", "No engine is left to mask. ", "")));
            }
            Optional<Member> free = members.stream()
                    .filter(tooOften.negate().and(Member::free))
                    .min(Comparator.comparingInt((Member member) -> failedOn.getOrDefault(member, 0))
                            .thenComparingDouble(member -> (double) member.busy / member.lanes));
            if (free.isPresent()) {
                free.get().busy++;
                return free.get();
            }
            try {
                wait(POLL.toMillis());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new Cancellation.Cancelled();
            }
        }
    }

    private synchronized void release(Member member) {
        member.busy--;
        notifyAll();
    }

    private synchronized void succeeded(Member member) {
        if (member.strikes > 0 && !member.resting()) {
            messages.accept("Using " + member.client.label() + " again.");
            member.strikes = 0;
        }
    }

    /** The units that one death takes with it count as one failure. */
    private synchronized void failed(Member member, EngineFailure failure) {
        if (!member.resting()) {
            if (member.strikes == 0) {
                messages.accept(failure.getMessage()
                        + (members.size() > 1 ? " Its splits go to the others." : " Trying again."));
            }
            strike(member, failure);
        }
    }

    private static void strike(Member member, EngineFailure failure) {
        member.problem = String.valueOf(failure.getMessage());
        member.restsUntil = System.nanoTime()
                + Math.min(LONGEST_REST.toNanos(), FIRST_REST.toNanos() << Math.min(member.strikes++, Byte.SIZE));
    }
}
