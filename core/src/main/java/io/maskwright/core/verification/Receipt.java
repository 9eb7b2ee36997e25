package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Json;
import io.maskwright.core.store.Sealer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an attempt that finished its target did to it, column by column. A report needs no key to read it.
 *
 * @param leftAlone the tables that the job skipped
 */
public record Receipt(
        int attempt, String keyFingerprint, List<Copied> tables, List<TableName> leftAlone, String sealedEvidence) {

    public record Copied(TableName source, TableName target, boolean leftEmpty, long rows, List<Field> columns) {}

    /**
     * One column of the source.
     *
     * @param algorithm null unless it was masked
     * @param follows the column whose mask it shares
     * @param computed whether the target computes it from other columns
     * @param unchanged whether its mask changed none of its values
     */
    public record Field(
            String name,
            @Nullable String algorithm,
            @Nullable ColumnName follows,
            boolean computed,
            boolean unchanged) {}

    /** A plan repeats itself a great deal, and could not be compressed once it is encrypted. */
    private record Packed(String gzip) {}

    /** The stored form of {@link Evidence}. */
    private record Written(
            @JsonRawValue String plan,
            List<Evidence.Load> loads,
            List<SetAside.Id> objects,
            Evidence.@Nullable Baseline baseline) {}

    /** The plan is most of a receipt, so it is written on another thread while its rows load. */
    public static final class Draft {
        private final Plan plan;
        private final CompletableFuture<String> text;

        public Draft(Plan plan) {
            this.plan = plan;
            this.text = CompletableFuture.supplyAsync(() -> Json.write(plan));
        }

        public Plan plan() {
            return plan;
        }
    }

    /** The evidence is of the draft's plan. */
    public static Receipt of(int attempt, Draft draft, Evidence evidence, MaskingKey key) {
        Written written = new Written(draft.text.join(), evidence.loads(), evidence.objects(), evidence.baseline());
        List<TablePlan> plans = evidence.plan().tables();
        return new Receipt(
                attempt,
                key.fingerprint(),
                IntStream.range(0, plans.size())
                        .mapToObj(at -> copied(plans.get(at), evidence.loads().get(at)))
                        .toList(),
                evidence.plan().skipped(),
                new Sealer(key).seal(new Packed(pack(Json.write(written)))));
    }

    /** Throws a {@link Refusal} if the key is not the run's. */
    public Evidence open(MaskingKey key) {
        return new Sealer(key)
                .unseal(sealedEvidence, Packed.class)
                .map(packed -> Json.read(unpack(packed.gzip()), Evidence.class))
                .orElseThrow(() -> new Refusal(
                        "Masking key",
                        "The execution ran with the masking key " + keyFingerprint + ", and this one is "
                                + key.fingerprint()
                                + ". Import that key " + Advice.IMPORT_KEY + "."));
    }

    private static Copied copied(TablePlan table, Evidence.Load load) {
        Map<String, ColumnMask> masks = table.masks().stream().collect(toMap(ColumnMask::column, mask -> mask));
        List<Field> columns = table.copy().source().columns().stream()
                .filter(column -> column.role() != Column.Role.ROW_ID || masks.containsKey(column.name()))
                .map(column -> {
                    ColumnMask rule = masks.get(column.name());
                    return rule == null
                            ? new Field(
                                    column.name(),
                                    null,
                                    null,
                                    column.role() == Column.Role.GENERATED
                                            || table.copy().rebuilt().contains(column.name()),
                                    false)
                            : new Field(
                                    column.name(),
                                    rule.mask().algorithm(),
                                    rule.follows(),
                                    false,
                                    IdleMasks.idle(column.name(), load.units()));
                })
                .toList();
        return new Copied(table.source(), table.target(), table.leftEmpty(), load.rows(), columns);
    }

    private static String pack(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new java.util.zip.GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String unpack(String packed) {
        try (InputStream in = new java.util.zip.GZIPInputStream(
                new java.io.ByteArrayInputStream(Base64.getDecoder().decode(packed)))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
