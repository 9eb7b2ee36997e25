package io.maskwright.core.testing;

import java.nio.file.Path;

/** A throwaway database server on loopback. */
public interface Server extends AutoCloseable {
    Path TEMPORARY = Path.of(System.getProperty("java.io.tmpdir"));

    DatabaseUnderTest database();

    /** Sends each of its processes SIGKILL. */
    void kill();

    void start();

    @Override
    void close();
}
