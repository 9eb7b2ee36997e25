package io.maskwright.core.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Carries the connections to a test's database server, and drops them all after a chosen request has been passed on. */
public final class Cable implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("(?<=127\\.0\\.0\\.1:)\\d+");

    private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicInteger requests = new AtomicInteger();
    private final int serverPort;
    private final int pulledAt;
    private final Consumer<String> listener;

    /** @param pulledAt counts from 1, so 0 is never */
    public Cable(DatabaseUnderTest database, int pulledAt) throws IOException {
        this(database, pulledAt, request -> {});
    }

    /** @param listener hears each request just before the server does */
    public Cable(DatabaseUnderTest database, int pulledAt, Consumer<String> listener) throws IOException {
        this.listener = listener;
        this.serverPort = Integer.parseInt(
                PORT.matcher(database.url()).results().findFirst().orElseThrow().group());
        this.pulledAt = pulledAt;
        start(this::accept);
    }

    private interface Traffic {
        void carry() throws IOException;
    }

    public String to(DatabaseUnderTest database) {
        return PORT.matcher(database.url()).replaceFirst(String.valueOf(entrance.getLocalPort()));
    }

    public int requests() {
        return requests.get();
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        pull();
    }

    private void accept() throws IOException {
        while (!entrance.isClosed()) {
            Socket client = entrance.accept();
            try {
                Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
                sockets.addAll(List.of(client, server));
                start(() -> forward(client, server, true));
                start(() -> forward(server, client, false));
            } catch (IOException serverIsDown) {
                client.close();
            }
        }
    }

    private void forward(Socket from, Socket to, boolean counted) throws IOException {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 16];
            for (int read = from.getInputStream().read(buffer);
                    read >= 0;
                    read = from.getInputStream().read(buffer)) {
                if (counted) {
                    listener.accept(new String(buffer, 0, read, ISO_8859_1));
                }
                boolean last = counted && requests.incrementAndGet() == pulledAt;
                if (last) {
                    // The server acts on the request, and the client never learns that it did.
                    from.close();
                }
                to.getOutputStream().write(buffer, 0, read);
                if (last) {
                    pull();
                }
            }
        }
    }

    private void pull() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private static void start(Traffic traffic) {
        Thread thread = new Thread(new FutureTask<>(() -> {
            traffic.carry();
            return true;
        }));
        thread.setDaemon(true);
        thread.start();
    }
}
