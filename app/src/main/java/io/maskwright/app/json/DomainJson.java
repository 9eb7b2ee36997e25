package io.maskwright.app.json;

import io.maskwright.core.discovery.Domain;

/** A kind of personal data, with its usual algorithm. */
public record DomainJson(String name, String description, String algorithm) {
    public static DomainJson of(Domain domain) {
        return new DomainJson(domain.name(), domain.description(), domain.algorithm());
    }
}
