package io.maskwright.app.json;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A moment, written in UTC with six decimals and no zone. */
public record Time(Instant instant) {
    private static final DateTimeFormatter FORMAT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSSSS", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    static @Nullable Time of(@Nullable Instant instant) {
        return instant == null ? null : new Time(instant);
    }

    @JsonValue
    public String text() {
        return FORMAT.format(instant);
    }
}
