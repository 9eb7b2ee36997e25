package io.maskwright.app.api.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.app.api.http.Call;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.discovery.ValueProfiler;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a request's headers ask: a mask for each of some columns, and what to do with a value that does not conform. */
record Assignment(Map<String, Mask> masks, boolean failOnNonConformant) {
    static final String ALGORITHMS = "Field-Algorithm-Assignment";
    static final String FAIL = "Fail-On-Non-Conformant-Data";

    private static final String DATE_FORMATS = "Field-Date-Format";
    private static final int SHORTEST_MISTYPED = 3;
    private static final int LONGEST_MISTYPED = 64;

    static Assignment of(Call call, Confinement confinement) {
        ObjectNode formats = header(call, DATE_FORMATS);
        Map<String, Mask> masks = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> column : header(call, ALGORITHMS).properties()) {
            String field = ALGORITHMS + " of \"" + column.getKey() + "\"";
            JsonNode rule = column.getValue().isObject()
                    ? column.getValue()
                    : formats.objectNode().set("algorithm_name", column.getValue());
            record Written(
                    String algorithm,
                    Map<String, String> parameters,
                    @Nullable String dateFormat) {}
            Written written = JsonBody.read(
                    rule,
                    in -> new Written(
                            in.requiredText("algorithm_name"), in.settings("parameters"), in.text("date_format")));
            String format = written.dateFormat() != null
                    ? written.dateFormat()
                    : formats.path(column.getKey()).textValue();
            if (!call.scopes().contains(Scope.JOBS)) {
                // A lookup would answer with the content of any file in the server's folders.
                Algorithms.withPaths(written.algorithm(), written.parameters(), path -> {
                    throw ApiError.forbidden(field + ": naming a file needs a key that also has the scope jobs.");
                });
            }
            Mask mask = confinement.mask(field, written.algorithm(), written.parameters(), format);
            if (ValueProfiler.needsAJob(mask)) {
                throw new UsageException(field + ": " + mask.algorithm()
                        + " needs other columns or binary values, which only a job can give it. Choose another.");
            }
            masks.put(column.getKey(), mask);
        }
        if (masks.isEmpty()) {
            throw new UsageException(
                    "Nothing would be masked. Send the header " + ALGORITHMS + ", such as {\"city\": \"City\"}.");
        }
        String fail =
                requireNonNullElse(call.context().header(FAIL), "true").strip().toLowerCase(Locale.ROOT);
        if (!fail.equals("true") && !fail.equals("false")) {
            throw new UsageException("The header " + FAIL + " must be true or false.");
        }
        return new Assignment(masks, fail.equals("true"));
    }

    /**
     * A column that goes by another name in the body would come back in clear.
     *
     * @param byRow whether rows may leave a column out, as some do for a null
     */
    void requireColumnsIn(Batch batch, boolean byRow) {
        Set<String> sent = batch.columns().stream().map(Cells::name).collect(toSet());
        if (byRow) {
            requireOneSpelling(batch);
        }
        if (sent.isEmpty()
                || sent.containsAll(masks.keySet())
                || (byRow && masks.keySet().containsAll(sent))) {
            return;
        }
        Map<String, String> unassigned = new HashMap<>();
        sent.stream()
                .filter(name -> !masks.containsKey(name))
                .forEach(name -> spellings(name).forEach(spelling -> unassigned.put(spelling, name)));
        for (String name : masks.keySet()) {
            Optional<String> near = spellings(name)
                    .map(unassigned::get)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (!sent.contains(name)) {
                throw new UsageException(ALGORITHMS + " names the column \"" + name
                        + "\", which the body does not have."
                        + near.map(other -> " Did you mean \"" + other + "\"?").orElse("")
                        + (byRow ? " If it has no values, send it as null in one row." : ""));
            }
        }
    }

    /** Rows that were gathered from several places may each spell a column in their own way. */
    private void requireOneSpelling(Batch batch) {
        Map<String, String> leftOut = new HashMap<>();
        batch.columns().stream()
                .filter(column -> masks.containsKey(column.name()) && column.count() < batch.rows())
                .forEach(column -> leftOut.put(bare(column.name()), column.name()));
        for (Cells column : batch.columns()) {
            String assigned = leftOut.get(bare(column.name()));
            if (assigned != null && !masks.containsKey(column.name())) {
                throw new UsageException("Some rows lack the column \"" + assigned + "\", and \"" + column.name()
                        + "\" would come back in clear. Spell it alike in all rows, or name both in " + ALGORITHMS
                        + ".");
            }
        }
    }

    private static String bare(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    /** Two names share one of these if they differ by case and separators, and by one slip of a finger. */
    private static Stream<String> spellings(String name) {
        String bare = bare(name);
        int slips = bare.length() < SHORTEST_MISTYPED || bare.length() > LONGEST_MISTYPED ? 0 : bare.length();
        return Stream.concat(
                Stream.of(bare),
                IntStream.range(0, slips).mapToObj(at -> bare.substring(0, at) + bare.substring(at + 1)));
    }

    private static ObjectNode header(Call call, String name) {
        String value = requireNonNullElse(call.context().header(name), "");
        try {
            return JsonBody.tree((value.isBlank() ? "{}" : asSent(value)).getBytes(UTF_8));
        } catch (Refusal malformed) {
            throw new UsageException("The header " + name + " must be one JSON object, with each column's name once.");
        }
    }

    /** A header is read as Latin-1, though most clients send UTF-8. */
    private static String asSent(String value) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(value.getBytes(ISO_8859_1)))
                    .toString();
        } catch (CharacterCodingException latin1) {
            return value;
        }
    }
}
