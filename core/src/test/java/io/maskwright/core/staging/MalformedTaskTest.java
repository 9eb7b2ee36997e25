package io.maskwright.core.staging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.masking.DerivedKeys;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.remote.EngineService;
import io.maskwright.core.remote.Protocol;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.store.Json;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.verification.Proofs;
import io.maskwright.core.workspace.Execution;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each value of an engine's task in turn becomes an odd one. */
class MalformedTaskTest extends DatabaseTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Parcel parcel;

    @Test
    void anEngineWorksOrSaysWhatIsWrong() throws IOException, GeneralSecurityException {
        JsonNode sound = JSON.readTree(Json.write(task()));
        assertThat(answer(sound)).contains("\"DONE\",\"rows\":1");
        List<String> faults = new ArrayList<>();

        for (JsonPointer place : places(sound, JsonPointer.empty()).toList()) {
            for (JsonNode odd : JSON.readTree("[null, \"\", \"zz\", -1, [], [null], {}]")) {
                JsonNode task = sound.deepCopy();
                if (task.at(place.head()) instanceof ArrayNode list) {
                    list.set(place.last().getMatchingIndex(), odd);
                } else {
                    ((ObjectNode) task.at(place.head())).set(place.last().getMatchingProperty(), odd);
                }
                String answer = answer(task);
                if (answer.contains("fault of its own")) {
                    faults.add(place + " = " + odd + ": " + answer.replaceFirst("(?s).*own", ""));
                }
            }
        }

        assertThat(faults).isEmpty();
    }

    private Protocol.Task task() throws IOException, GeneralSecurityException {
        Execution execution = workbench.succeed(workbench
                .job(sqlite().load("CREATE TABLE t (mail text)").url(), folder.resolve("source") + "/")
                .mask("t.mail=Email"));
        MaskingKey key = MaskingKey.parse(Workbench.KEY);
        TablePlan table = new Proofs(workbench.services().workspace().archive())
                .receipt(execution)
                .orElseThrow()
                .open(key)
                .plan()
                .tables()
                .get(0);
        parcel =
                new Parcel("maskwright-1", Parcel.newName(), MaskingKey.random().hex(), Parcel.newName());
        RowBatch row = new RowBatch(16);
        row.beginRow(table.copy().columns().size());
        table.copy().columns().forEach(column -> row.addNull());
        parcel.inputFile()
                .write(
                        Files.createDirectory(folder.resolve(parcel.folder())).resolve(parcel.input()),
                        parcel.input(),
                        sink -> {
                            sink.accept(row);
                            return true;
                        });
        DerivedKeys keys = DerivedKeys.usedBy(key, deriving -> {
            EngineMounts.deriveKeys(deriving);
            UnitRewriter.deriveKeys(table, deriving);
        });
        return new Protocol.Task(table, "", keys, parcel, null);
    }

    private String answer(JsonNode task) throws IOException {
        Files.deleteIfExists(folder.resolve(parcel.folder()).resolve(parcel.output()));
        ByteArrayOutputStream reports = new ByteArrayOutputStream();
        try {
            new EngineService(Map.of("mount", folder)).run(EngineService.parse(JSON.writeValueAsBytes(task)), reports);
            return reports.toString(UTF_8);
        } catch (UsageException refused) {
            return refused.getMessage();
        }
    }

    private static Stream<JsonPointer> places(JsonNode node, JsonPointer at) {
        Stream<JsonPointer> inner = node.isArray()
                ? IntStream.range(0, node.size())
                        .boxed()
                        .flatMap(index -> places(node.get(index), at.appendIndex(index)))
                : node.propertyStream().flatMap(field -> places(field.getValue(), at.appendProperty(field.getKey())));
        return at.matches() ? inner : Stream.concat(Stream.of(at), inner);
    }
}
