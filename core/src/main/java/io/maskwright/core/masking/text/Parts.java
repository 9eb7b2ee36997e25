package io.maskwright.core.masking.text;

import java.util.List;

/** A value of which some parts are to be masked. */
public interface Parts {
    List<String> texts();

    /** The value with a text of the same length in place of each part. */
    String with(List<String> masked);
}
