package io.maskwright.core.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column's decision, with what was known of the column when it was made. */
public record Review(Decision decision, Change changed, Definition definition, Assessment assessment) {

    /** What happened to the column since a person last reviewed it. */
    public enum Change {
        NONE,
        NEW,
        TYPE,
        /** It looks sensitive, and did not when it was decided. */
        SENSITIVE,
        /** A key now ties it to a masked column. */
        JOINED,
        /** Its table could not be read. */
        UNREADABLE
    }

    public enum Key {
        NONE,
        PRIMARY,
        UNIQUE,
        FOREIGN
    }

    /**
     * The column as the schema defines it.
     *
     * @param type null where discovery has never seen the column
     * @param keyGroup the same for all columns that must share one mask; null for a column that stands alone
     */
    public record Definition(
            @Nullable String type, Key key, @Nullable String keyGroup) {
        public static final Definition UNKNOWN = new Definition(null, Key.NONE, null);
    }

    /** What discovery saw. The confidence runs from 0 to 1, and is null where nothing was found. */
    public record Assessment(@Nullable Double confidence, boolean doubtful, List<String> evidence) {
        public static final Assessment NONE = new Assessment(null, false, List.of());
    }

    /** A decision that someone wrote down without discovery. */
    public static Review of(Decision decision) {
        return new Review(decision, Change.NONE, Definition.UNKNOWN, Assessment.NONE);
    }

    public Review with(Decision newDecision, Change change) {
        return new Review(newDecision, change, definition, assessment);
    }

    /** Whether a column with this review and domain needs a reason to be copied in clear. */
    public boolean flags(@Nullable String domain) {
        return assessment.doubtful() || (domain != null && !domain.isBlank());
    }
}
