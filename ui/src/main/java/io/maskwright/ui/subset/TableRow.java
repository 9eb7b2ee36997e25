package io.maskwright.ui.subset;

import io.maskwright.core.schema.TableName;
import io.maskwright.core.subset.Reach;
import io.maskwright.core.subset.Share;
import io.maskwright.ui.kit.Texts;
import java.util.Locale;
import java.util.Optional;

/**
 * A table as the subset's list and diagram show it.
 *
 * @param role empty if the job copies none of its rows
 * @param share empty until the rows have been counted
 */
record TableRow(TableName name, Optional<Reach.Role> role, Optional<Share> share) {
    static final String LEFT_OUT = "left-out";

    /** Names its style and its texts. */
    static String kindOf(Reach.Role role) {
        return role.name().toLowerCase(Locale.ROOT);
    }

    String kind() {
        return role.map(TableRow::kindOf).orElse(LEFT_OUT);
    }

    boolean narrowed() {
        return role.filter(own -> own != Reach.Role.WHOLE).isPresent();
    }

    String rows() {
        return share.map(own -> Texts.get(own.exact() ? "subset.exact" : "subset.about", own.rows()))
                .orElse("");
    }

    String why() {
        return share.map(Share::why).orElseGet(() -> Texts.get("subset.why." + kind()));
    }

    /** The second line of its box. */
    String caption() {
        String kind = Texts.get("subset.kind." + kind());
        return share.map(own -> Texts.get("subset.caption", kind, rows())).orElse(kind);
    }
}
