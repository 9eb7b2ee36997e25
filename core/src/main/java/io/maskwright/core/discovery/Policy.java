package io.maskwright.core.discovery;

import io.maskwright.core.job.Fields;
import io.maskwright.core.job.VersionedFile;
import io.maskwright.core.masking.Mask;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A file that says which algorithm to propose for a domain, in whatever database it is found. */
public final class Policy {
    private Policy() {}

    /**
     * The masks by domain name.
     *
     * @throws MaskwrightException naming the file and all that is wrong with it
     */
    public static Map<String, Mask> read(Path file, Domains domains) {
        return VersionedFile.read(file, "policy", policy -> read(policy, domains));
    }

    /** The same from the fields of an object, to which it reports what is wrong. */
    public static Map<String, Mask> read(Fields policy, Domains domains) {
        Map<String, Mask> masks = new LinkedHashMap<>();
        policy.objects("domains", entry -> {
            String name = entry.requiredText("domain_name");
            if (masks.put(name, DomainReader.mask(entry)) != null) {
                entry.problem("domain_name", "is listed twice. Keep one entry.");
            } else if (!name.isEmpty() && domains.named(name).isEmpty()) {
                entry.problem("domain_name", domains.unknown(name));
            }
            return name;
        });
        return Collections.unmodifiableMap(masks);
    }
}
