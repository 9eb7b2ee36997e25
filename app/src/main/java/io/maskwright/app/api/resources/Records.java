package io.maskwright.app.api.resources;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Subfolder;
import io.maskwright.core.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What the API alone knows of one kind of thing: a folder of the workspace with a file for each id. */
public final class Records<T> {
    private final Workspace workspace;
    private final String path;
    private final Subfolder folder;
    private final Class<T> type;

    public Records(Workspace workspace, String kind, Class<T> type) {
        this.workspace = workspace;
        this.path = "api/" + kind;
        this.folder = new Subfolder(workspace, path);
        this.type = type;
    }

    /** In ascending order. */
    public List<Long> ids() {
        return folder.files().stream()
                .map(JobFile::defaultName)
                .filter(name -> name.matches("[0-9]{1,18}"))
                .map(Long::valueOf)
                .sorted()
                .toList();
    }

    /** Those whose record passes the test. */
    public List<Long> ids(Predicate<T> test) {
        return ids().stream().filter(id -> find(id).filter(test).isPresent()).toList();
    }

    public Optional<T> find(long id) {
        return document(id).read();
    }

    /** Returns an id that was never given before. */
    public long add(T content) {
        folder.newFile("");
        long id = new Document<>(workspace, path + "-last-id.json", Long.class).update(last -> last.orElse(0L) + 1);
        write(id, content);
        return id;
    }

    public void write(long id, T content) {
        folder.newFile("");
        document(id).write(content);
    }

    public void delete(long id) {
        document(id).delete();
    }

    private Document<T> document(long id) {
        return new Document<>(workspace, path + "/" + id + ".json", type);
    }
}
