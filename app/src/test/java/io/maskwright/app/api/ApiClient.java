package io.maskwright.app.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Calls a server as a script does, and holds every reply against the OpenAPI document. */
public record ApiClient(String url, String token) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private static final ObjectMapper JSON = new ObjectMapper();

    public record Reply(int status, String text, HttpHeaders headers) {
        public String header(String name) {
            return headers.firstValue(name).orElse("");
        }

        public JsonNode json() {
            return parse(text);
        }

        /** Requires the status, and returns the body. */
        public JsonNode expect(int expected) {
            assertThat(status).as(text).isEqualTo(expected);
            return json();
        }

        /** Requires the status, and returns the messages of the error. */
        public String error(int expected) {
            return String.join("\n", expect(expected).findValuesAsText("message"));
        }
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException wrong) {
            throw new AssertionError("Not JSON: " + json, wrong);
        }
    }

    public Reply get(String path) {
        return send("GET", path, "");
    }

    public Reply post(String path, Object body, String... headers) {
        return send("POST", path, body, headers);
    }

    public Reply put(String path, Object body) {
        return send("PUT", path, body);
    }

    public Reply delete(String path) {
        return send("DELETE", path, "");
    }

    /** The body is bytes, a publisher, or whatever prints as the text to send. Headers are names and values in turn. */
    public Reply send(String method, String path, Object body, String... headers) {
        Reply reply = exchange(method, path, body, headers);
        OpenApi.requireDescribed(method, path, reply);
        return reply;
    }

    /** Does not look at the reply's body. */
    public int status(String method, String path, Object body) {
        return exchange(method, path, body).status();
    }

    private Reply exchange(String method, String path, Object body, String... headers) {
        HttpRequest.BodyPublisher content = body instanceof HttpRequest.BodyPublisher publisher
                ? publisher
                : HttpRequest.BodyPublishers.ofByteArray(
                        body instanceof byte[] bytes ? bytes : body.toString().getBytes(UTF_8));
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, content)
                .timeout(Duration.ofMinutes(2))
                .header("Content-Type", "application/json")
                .header("Authorization", "apk " + token);
        for (int name = 0; name < headers.length; name += 2) {
            request.setHeader(headers[name], headers[name + 1]);
        }
        try {
            HttpResponse<String> reply = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(reply.statusCode(), reply.body(), reply.headers());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }
}
