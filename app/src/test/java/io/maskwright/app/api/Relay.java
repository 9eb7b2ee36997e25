package io.maskwright.app.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.function.UnaryOperator;

/** Stands between an orchestrator and a test's engine, to see what is sent and to play that engine's death. */
final class Relay implements AutoCloseable {
    private final ServerSocket front = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final StringBuffer requests = new StringBuffer();
    private volatile String lastWords;
    private volatile boolean dead;
    private volatile UnaryOperator<String> alteration = UnaryOperator.identity();

    Relay(int enginePort) throws IOException {
        background(() -> {
            while (!front.isClosed()) {
                Socket client = front.accept();
                Socket engine = new Socket(InetAddress.getLoopbackAddress(), enginePort);
                background(() -> copy(client, engine, request -> {
                    requests.append(request);
                    return alteration.apply(request);
                }));
                background(() -> copy(engine, client, answer -> {
                    dead |= lastWords != null && answer.contains(lastWords);
                    return answer;
                }));
            }
            return null;
        });
    }

    int port() {
        return front.getLocalPort();
    }

    String requests() {
        return requests.toString();
    }

    /** From the first answer that holds these words, every connection breaks. */
    void dieAfter(String words) {
        lastWords = words;
    }

    /** The change must keep the length. */
    void alterRequests(UnaryOperator<String> change) {
        alteration = change;
    }

    @Override
    public void close() throws IOException {
        front.close();
    }

    private Void copy(Socket from, Socket to, UnaryOperator<String> passed) throws IOException {
        try (from;
                to) {
            byte[] buffer = new byte[1 << 16];
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                String text = passed.apply(new String(buffer, 0, length, ISO_8859_1));
                if (dead) {
                    break;
                }
                to.getOutputStream().write(text.getBytes(ISO_8859_1));
            }
        }
        return null;
    }

    private static void background(Callable<Void> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }
}
