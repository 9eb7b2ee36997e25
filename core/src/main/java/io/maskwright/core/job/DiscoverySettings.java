package io.maskwright.core.job;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.schema.TableName;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        // Each unticked table becomes a plain name, so there may be thousands of those.
        Set<String> names = anyCase(patterns.stream().filter(DiscoverySettings::isPlain));
        List<Pattern> compiled = patterns.stream()
                .filter(pattern -> !isPlain(pattern))
                .map(DiscoverySettings::compile)
                .toList();
        return table -> spellings(table)
                .anyMatch(name -> names.contains(name)
                        || compiled.stream()
                                .anyMatch(pattern -> pattern.matcher(name).matches()));
    }

    /** The patterns that match none of the tables. */
    public static List<String> unmatched(List<String> patterns, Collection<TableName> tables) {
        Set<String> names = anyCase(tables.stream().flatMap(DiscoverySettings::spellings));
        return patterns.stream()
                .filter(pattern -> isPlain(pattern)
                        ? !names.contains(pattern)
                        : names.stream().noneMatch(compile(pattern).asMatchPredicate()))
                .toList();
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

    private static boolean isPlain(String pattern) {
        return !pattern.contains("*") && !pattern.contains("?");
    }

    private static Stream<String> spellings(TableName table) {
        return Stream.of(table.name(), table.toString());
    }

    private static Set<String> anyCase(Stream<String> names) {
        return names.collect(Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
    }

    public DiscoverySettings withScope(List<String> inSchemas, List<String> included, List<String> excluded) {
        return new DiscoverySettings(inSchemas, included, List.copyOf(excluded), domains, sample, policy);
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
