package io.maskwright.core.job;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where discovery looks, and for what. An empty list narrows nothing.
 *
 * @param include patterns for {@code table} or {@code schema.table}, with {@code *} and {@code ?}, in any letter case
 * @param sample false reads structure only
 * @param policy the absolute path of a file that maps domains to algorithms
 */
public record DiscoverySettings(
        List<String> schemas,
        List<String> include,
        List<String> exclude,
        List<String> domains,
        boolean sample,
        @Nullable String policy) {
    public static final DiscoverySettings DEFAULT =
            new DiscoverySettings(List.of(), List.of(), List.of(), List.of(), true, null);

    /** The tables that the job is about. The others are left out on purpose. */
    public Predicate<TableName> scope() {
        Predicate<TableName> inSchema =
                table -> schemas.isEmpty() || table.schema().isEmpty() || schemas.contains(table.schema());
        return inSchema.and(include.isEmpty() ? table -> true : matching(include))
                .and(matching(exclude).negate());
    }

    public static Predicate<TableName> matching(List<String> patterns) {
        List<Pattern> compiled =
                patterns.stream().map(DiscoverySettings::compile).toList();
        return table -> compiled.stream()
                .anyMatch(pattern -> pattern.matcher(table.name()).matches()
                        || pattern.matcher(table.toString()).matches());
    }

    /** These settings, with the saved ones in place of those that were left at their default. */
    public DiscoverySettings over(DiscoverySettings saved) {
        return new DiscoverySettings(
                schemas.isEmpty() ? saved.schemas : schemas,
                include.isEmpty() ? saved.include : include,
                exclude.isEmpty() ? saved.exclude : exclude,
                domains.isEmpty() ? saved.domains : domains,
                sample && saved.sample,
                policy == null ? saved.policy : policy);
    }

    private static Pattern compile(String pattern) {
        String regex = pattern.codePoints()
                .mapToObj(character -> switch (character) {
                    case '*' -> ".*";
                    case '?' -> ".";
                    default -> Pattern.quote(Character.toString(character));
                })
                .collect(joining());
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
    }
}
