package io.maskwright.core.discovery;

import io.maskwright.core.job.Relationship;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What to profile.
 *
 * @param domains the names of the domains to look for; empty for all
 * @param sample false reads structure only
 * @param declared joins that the job declares, whose columns must get one proposal as those of foreign keys do
 * @param policy for each domain that it names, the algorithm to propose wherever that fits
 * @param propose false skips proposals and relationships, for a check that only asks what looks sensitive
 */
public record ProfileRequest(
        Catalog catalog,
        List<Table> tables,
        Set<String> domains,
        boolean sample,
        List<Relationship> declared,
        Map<String, Mask> policy,
        boolean propose) {}
