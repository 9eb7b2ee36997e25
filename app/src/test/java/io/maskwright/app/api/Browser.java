package io.maskwright.app.api;

import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Headless Chromium, driven through its DevTools protocol. It can reach nothing but this computer. */
final class Browser implements AutoCloseable, WebSocket.Listener {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Process process;
    private final Path profile;
    private final BlockingQueue<JsonNode> replies = new LinkedBlockingQueue<>();
    private final StringBuilder received = new StringBuilder();
    private WebSocket page;

    Browser(Path profile) throws IOException {
        this.profile = profile;
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--window-size=1280,1400",
                "--user-data-dir=" + profile,
                "about:blank"));
        if (System.getProperty("user.name").equals("root")) {
            // It does not start as root otherwise.
            command.add(1, "--no-sandbox");
        }
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    void open(String url) throws Exception {
        Path announced = profile.resolve("DevToolsActivePort");
        await().atMost(PATIENCE)
                .failFast("Chromium ended", () -> !process.isAlive())
                .until(() ->
                        Files.exists(announced) && Files.readAllLines(announced).size() > 1);
        JsonNode tab = new ApiClient(
                        "http://127.0.0.1:" + Files.readAllLines(announced).get(0), "")
                .put("/json/new?" + url, "")
                .json();
        page = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .buildAsync(URI.create(tab.get("webSocketDebuggerUrl").asText()), this)
                .get();
    }

    /** Waits until an expression on the page gives something, and returns that as text. */
    String until(String expression) {
        return await().atMost(PATIENCE)
                .pollInSameThread()
                .alias(expression)
                .until(
                        () -> call(
                                        "Runtime.evaluate",
                                        JsonNodeFactory.instance.objectNode().put("expression", expression))
                                .at("/result/value")
                                .asText(),
                        value -> !value.isEmpty() && !value.equals("false"));
    }

    void click(String selector) {
        until("document.querySelector('" + selector + "').click() ?? true");
    }

    void type(String selector, String text) throws Exception {
        until("document.querySelector('" + selector + "').focus() ?? true");
        call("Input.insertText", JsonNodeFactory.instance.objectNode().put("text", text));
    }

    private JsonNode call(String method, ObjectNode parameters) throws Exception {
        page.sendText(
                        parameters
                                .objectNode()
                                .put("id", 1)
                                .put("method", method)
                                .set("params", parameters)
                                .toString(),
                        true)
                .get();
        return requireNonNull(replies.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), method)
                .path("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        received.append(part);
        if (last) {
            Optional.of(ApiClient.parse(received.toString()))
                    .filter(message -> message.has("id"))
                    .ifPresent(replies::add);
            received.setLength(0);
        }
        socket.request(1);
        return null;
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        if (page != null) {
            // Asked in this way, it removes its own temporary files.
            page.sendText("{\"id\": 2, \"method\": \"Browser.close\"}", true);
        }
        process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join().destroyForcibly();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
