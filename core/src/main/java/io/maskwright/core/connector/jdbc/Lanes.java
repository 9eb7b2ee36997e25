package io.maskwright.core.connector.jdbc;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.DatabaseFailure;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;

/** The connections that share one view of a source. A reader waits for a free one. */
public final class Lanes implements AutoCloseable {
    private final List<Session> all;
    private final BlockingQueue<Session> idle;
    private volatile boolean lost;

    public Lanes(List<Session> sessions) {
        this.all = List.copyOf(sessions);
        this.idle = new LinkedBlockingQueue<>(sessions);
    }

    public <T> T use(Function<Session, T> work) {
        Session session = take();
        try {
            return work.apply(session);
        } catch (DatabaseFailure failure) {
            // The failure may be the target's, which leaves this view as it was.
            lost |= !answers(session);
            throw failure;
        } finally {
            idle.add(session);
        }
    }

    public boolean alive() {
        return !lost && idle.stream().allMatch(Lanes::answers);
    }

    @Override
    public void close() {
        lost = true;
        all.stream().filter(idle::remove).forEach(Session::close);
    }

    private static boolean answers(Session session) {
        return session.quietly(connection -> {
            if (!connection.isValid((int) Access.LOCK_WAIT.toSeconds())) {
                throw new SQLException("lost");
            }
        });
    }

    private Session take() {
        try {
            return idle.take();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Cancellation.Cancelled();
        }
    }
}
