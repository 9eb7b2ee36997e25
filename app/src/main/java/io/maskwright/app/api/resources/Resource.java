package io.maskwright.app.api.resources;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.library.Ids;
import io.maskwright.core.problem.FieldProblem;
import java.util.List;
import java.util.function.Function;

/** One kind of thing that scripts create, list, get, update and delete. The caller holds the lock of {@link Resources}. */
interface Resource {
    /** In ascending order. */
    List<Long> ids();

    /** The reply's record. Like the next methods, it throws an {@link ApiError} if there is no such thing. */
    Object get(long id);

    /** The same for a whole page, for which a kind may read what its things share just once. */
    default Function<Long, Object> reader() {
        return this::get;
    }

    /** Returns the new thing's id. */
    long create(ObjectNode body);

    void update(long id, ObjectNode body);

    void delete(long id);

    /** What a person saved may hold their own logins and decisions, so a script may use it and not alter it. */
    static void requireScripted(Ids.Entry entry, String noun) {
        if (!entry.scripted()) {
            throw ApiError.forbidden(
                    "The " + noun + " " + entry.id() + " was not made through the API. Change it in the window.");
        }
    }

    static FieldProblem unknown(String field, String noun, long id) {
        return new FieldProblem(field, field + ": there is no " + noun + " " + id + ". Create it first.");
    }
}
