package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.FieldProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** SQLite's login form: only a file. */
final class SqliteLogin implements LoginForm {
    private static final FormField FILE = FormField.file("file", "File", FormField.Need.REQUIRED, "");

    @Override
    public List<FormField> fields() {
        return List.of(FILE);
    }

    @Override
    public boolean logsIn() {
        return false;
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        String url =
                FieldProblem.blaming(FILE.key(), () -> DatabaseUrls.toJdbc(FILE.valueIn(form.values()), Path.of("")));
        if (!url.startsWith(SqliteConnector.PREFIX)) {
            throw FILE.problem("This is not the path of a file. Choose the kind of database that it belongs to.");
        }
        return Endpoint.of(url);
    }

    @Override
    public Filled toForm(Endpoint endpoint) {
        return new Filled(Map.of(FILE.key(), SqliteDialect.path(endpoint)), Map.of(), null);
    }

    @Override
    public String describe(Endpoint endpoint) {
        return SqliteDialect.path(endpoint);
    }

    @Override
    public String address(Endpoint endpoint) {
        Path file = Path.of(SqliteDialect.path(endpoint));
        try {
            return file.toRealPath().toString();
        } catch (IOException notThere) {
            return file.toString();
        }
    }

    @Override
    public String test(Access access, boolean mustExist) {
        try {
            Path file = SqliteDialect.of(access, true).file();
            if (Files.exists(file)) {
                try (Source source = new SqliteSource(access)) {
                    int tables = source.catalog().tables().size();
                    return "This is a SQLite database with " + Counted.of(tables, "table") + ".";
                }
            }
            if (mustExist) {
                throw FILE.problem("There is no such file. Check the path.");
            }
            Path folder = file.resolveSibling(".");
            if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
                throw FILE.problem("Its folder does not exist, or you may not write there. Choose another.");
            }
            return "The file does not exist yet. A run that has it as its target creates it.";
        } catch (DatabaseFailure failure) {
            throw FILE.problem(String.valueOf(failure.getMessage()));
        }
    }
}
