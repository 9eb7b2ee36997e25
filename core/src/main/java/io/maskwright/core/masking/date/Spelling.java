package io.maskwright.core.masking.date;

import io.maskwright.core.masking.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/** A way of writing dates. It remembers the value last read, to write another date with the same time. */
interface Spelling {
    /** The number of the value's day, or {@link Days#NONE} unless all of the value is understood. */
    int read(byte[] bytes, int start, int end);

    /** Appends the value last read, with another day. Returns false if that would read back as a different day. */
    boolean write(int day, TextBuffer out);

    /** As {@link #write}, at the start of that day. The zone stays. */
    boolean writeMidnight(int day, TextBuffer out);

    /** Without a format, values are in ISO form. */
    static Spelling of(@Nullable DateFormat format) {
        return format == null ? new IsoSpelling() : new FormattedSpelling(format);
    }
}
