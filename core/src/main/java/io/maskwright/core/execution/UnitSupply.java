package io.maskwright.core.execution;

import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Split;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where masked units come from: straight from the source, or from a mount. */
interface UnitSupply {
    /** How many units can be read at once. */
    int lanes();

    /** The table's splits, which are the recorded ones wherever those still serve. */
    List<Split> splits(TablePlan table, @Nullable List<Split> recorded);

    /** The checksum that streaming the unit would give. */
    String checksum(Unit unit);

    UnitResult stream(Unit unit, Consumer<RowBatch> masked);

    Carryover carryover();
}
