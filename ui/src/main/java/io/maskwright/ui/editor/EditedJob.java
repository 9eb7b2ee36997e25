package io.maskwright.ui.editor;

import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.library.ConnectorDraft;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The job that the editors share, and what has been typed for it but is not part of it yet. */
public final class EditedJob {
    private static final Endpoint NOT_CHOSEN = Endpoint.of("");

    private final ObjectProperty<Job> job;
    private final boolean isNew;
    private final ObjectProperty<ConnectorDraft> typedSource = new SimpleObjectProperty<>();
    private final ObjectProperty<ConnectorDraft> typedTarget = new SimpleObjectProperty<>();
    private final BooleanProperty needsDiscovery = new SimpleBooleanProperty();
    private final ObjectProperty<List<TableEntry>> unticked = new SimpleObjectProperty<>(List.of());
    private final LongProperty bytes = new SimpleLongProperty();

    public EditedJob(Job job, boolean isNew) {
        this.job = new SimpleObjectProperty<>(job);
        this.isNew = isNew;
    }

    /** A job with every default, and no databases yet. */
    public static Job blank(String keyFingerprint) {
        return Job.strict("", new Job.Endpoints(NOT_CHOSEN, null), DiscoverySettings.DEFAULT, keyFingerprint);
    }

    public static boolean hasDatabases(Job job) {
        return !job.connector().source().equals(NOT_CHOSEN);
    }

    /** Whether it masks in place, and names no target. */
    public static boolean masksItsSource(Job job) {
        return job.inPlace() && job.connector().givenTarget() == null;
    }

    public ObjectProperty<Job> property() {
        return job;
    }

    public Job get() {
        return job.get();
    }

    public void edit(UnaryOperator<Job> change) {
        Job edited = change.apply(job.get());
        if (!edited.equals(job.get())) {
            job.set(edited);
        }
    }

    /** Holds null until the form has been shown. */
    public ObjectProperty<ConnectorDraft> typedSource() {
        return typedSource;
    }

    public ObjectProperty<ConnectorDraft> typedTarget() {
        return typedTarget;
    }

    /** Whether tables have joined the job, or its source has changed, since its inventory was made. */
    public BooleanProperty needsDiscovery() {
        return needsDiscovery;
    }

    /** The entries of the tables that she has taken out of the job, which come back with their tables. */
    public ObjectProperty<List<TableEntry>> unticked() {
        return unticked;
    }

    /** Whether it has yet to be saved. */
    boolean isNew() {
        return isNew;
    }

    /** The size of the chosen tables, or zero until they have been read. */
    LongProperty bytes() {
        return bytes;
    }
}
