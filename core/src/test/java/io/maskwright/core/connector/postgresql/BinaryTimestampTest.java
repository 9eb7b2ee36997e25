package io.maskwright.core.connector.postgresql;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinaryTimestampTest {
    private final FieldCodec codec = BinaryFormat.INSTANCE
            .codec(Column.data(
                    "at",
                    new ColumnType(
                            "timestamp",
                            "timestamp",
                            ValueKind.TIMESTAMP,
                            ColumnType.UNLIMITED,
                            ColumnType.Trait.PLAIN),
                    true,
                    false))
            .orElseThrow();

    @ParameterizedTest
    @CsvSource({
        "2000-01-01 00:00:00, 1999-12-31 00:00:00",
        "1969-07-20 20:10:40, 2024-02-29 20:10:40",
        "1999-12-31 23:59:59.999999, 2000-01-02 23:59:59.999999",
        "2024-02-29 01:02:03.00045, 2024-01-01 00:00:00.00000",
        "2024-02-29 10:20:30.5, 2024-03-01 10:20"
    })
    void isSpelledWithoutTrailingZerosAndTakesTheTimeOfItsMask(String source, String masked) {
        byte[] field = ByteBuffer.allocate(Long.BYTES).putLong(micros(source)).array();
        RowBatch out = new RowBatch(16);

        codec.encode(Values.of(List.of(masked)), 0, field, 0, field.length, out);

        assertThat(codec.display(field, 0, field.length)).isEqualTo(source);
        assertThat(RowBatch.longAt(out.bytes(), RowBatch.FIELD_HEADER)).isEqualTo(micros(masked));
    }

    private static long micros(String text) {
        return ChronoUnit.MICROS.between(
                LocalDateTime.of(2000, 1, 1, 0, 0), LocalDateTime.parse(text.replace(' ', 'T')));
    }
}
