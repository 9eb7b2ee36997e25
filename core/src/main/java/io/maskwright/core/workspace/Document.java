package io.maskwright.core.workspace;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Function;

/** A small, versioned JSON file of the workspace, for its owner alone. It is replaced whole, by one writer at a time. */
public final class Document<T> {
    private static final int VERSION = 1;

    private final Folder folder;
    private final String name;
    private final Class<T> type;

    private record Stored(int version, Object content) {}

    /** Loaded only once there is a file to read. */
    private static final class Mapping {
        static final ObjectMapper JSON = new ObjectMapper()
                .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    }

    public Document(Workspace workspace, String name, Class<T> type) {
        this(new Folder(workspace.folder()), name, type);
    }

    private Document(Folder folder, String name, Class<T> type) {
        this.folder = folder;
        this.name = name;
        this.type = type;
    }

    /** Another document of the same workspace. */
    public <S> Document<S> sibling(String otherName, Class<S> otherType) {
        return new Document<>(folder, otherName, otherType);
    }

    public Path file() {
        return folder.path().resolve(name);
    }

    /** Empty until it is first written. */
    public Optional<T> read() {
        try {
            byte[] content = Files.readAllBytes(file());
            JsonNode root = Mapping.JSON.readTree(content);
            if (root.path("version").asInt() > VERSION) {
                throw folder.failure("has a " + name + " in a newer format. Upgrade Maskwright.");
            }
            if (!root.hasNonNull("content")) {
                throw damaged();
            }
            return Optional.of(Mapping.JSON.treeToValue(root.get("content"), type));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (JacksonException e) {
            throw damaged();
        } catch (IOException e) {
            throw folder.unusable();
        }
    }

    public void write(T content) {
        Locks.Held lock = new Locks(folder).awaitDocuments();
        try (lock) {
            replace(content);
        }
    }

    /** Returns the new content. All documents share one lock, so the change must not write another. */
    public T update(Function<Optional<T>, T> change) {
        Locks.Held lock = new Locks(folder).awaitDocuments();
        try (lock) {
            T content = change.apply(read());
            replace(content);
            return content;
        }
    }

    public void delete() {
        try {
            Files.deleteIfExists(file());
        } catch (IOException e) {
            throw folder.unusable();
        }
    }

    public MaskwrightException damaged() {
        return folder.failure("has a damaged " + name + ". Restore it from a backup.");
    }

    private void replace(T content) {
        try {
            Path draft = folder.ensureFile(name + ".new");
            Files.write(
                    draft,
                    Mapping.JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(new Stored(VERSION, content)),
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE);
            folder.sync();
        } catch (IOException e) {
            throw folder.unusable();
        }
    }
}
