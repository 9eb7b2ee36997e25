package io.maskwright.core.connector.csv;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Choice;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.Counted;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A CSV folder's form, and the parts of its URL. */
final class CsvLogin implements LoginForm {
    private static final FormField FOLDER =
            new FormField("folder", "Folder", FormField.Type.FOLDER, Need.REQUIRED, "", "", List.of());
    private static final List<FormField> SETTINGS = List.of(
            FormField.text("encoding", "Encoding", Need.ADVANCED, "UTF-8, or such as windows-1252"),
            FormField.text("header_line", "Header line", Need.ADVANCED, "Found in each file"),
            FormField.choice(
                    "separator",
                    "Separator",
                    Need.ADVANCED,
                    new Choice("", "Find it in each file"),
                    new Choice(",", "Comma"),
                    new Choice(";", "Semicolon"),
                    new Choice("tab", "Tab"),
                    new Choice("|", "Bar")));
    private static final Pattern URL =
            Pattern.compile("(?s)jdbc:csv:(.*?)(?:\\?((?:encoding|separator|header_line)=.*))?\\z");

    static Path folder(Endpoint endpoint) {
        return Path.of(URL.matcher(endpoint.jdbcUrl()).replaceFirst("$1")).toAbsolutePath();
    }

    static Map<String, String> settings(Endpoint endpoint) {
        Map<String, String> settings = new TreeMap<>(endpoint.connectionProperties());
        Matcher url = URL.matcher(endpoint.jdbcUrl());
        if (url.matches() && url.group(2) != null) {
            Stream.of(url.group(2).split("&", -1))
                    .map(setting -> setting.split("=", 2))
                    .forEach(pair -> settings.put(pair[0], pair[pair.length - 1]));
        }
        return settings;
    }

    @Override
    public List<FormField> fields() {
        return Stream.concat(Stream.of(FOLDER), SETTINGS.stream()).toList();
    }

    @Override
    public boolean logsIn() {
        return false;
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        Map<String, String> settings = new TreeMap<>();
        SETTINGS.forEach(field -> settings.put(field.key(), field.valueIn(form.values())));
        settings.values().removeIf(String::isEmpty);
        return new Endpoint(
                DatabaseUrls.toJdbc(CsvConnector.PREFIX + FOLDER.valueIn(form.values()), Path.of("")),
                null,
                null,
                null,
                null,
                settings);
    }

    @Override
    public Filled toForm(Endpoint endpoint) {
        Map<String, String> values = settings(endpoint);
        values.put(FOLDER.key(), folder(endpoint).toString());
        return new Filled(values, Map.of(), null);
    }

    @Override
    public String address(Endpoint endpoint) {
        return folder(endpoint).normalize().toString();
    }

    @Override
    public String test(Access access, boolean mustExist) {
        try (Database database = mustExist ? new CsvSource(access) : new CsvTarget(access)) {
            int files = database.catalog().tables().size();
            return Files.exists(folder(access.endpoint()))
                    ? "This folder has " + Counted.of(files, "CSV file") + "."
                    : "A run will create this folder.";
        } catch (DatabaseFailure failure) {
            throw FOLDER.problem(String.valueOf(failure.getMessage()));
        }
    }

    @Override
    public String describe(Endpoint endpoint) {
        return folder(endpoint).toString();
    }
}
