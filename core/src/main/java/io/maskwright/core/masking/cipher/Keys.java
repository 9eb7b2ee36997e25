package io.maskwright.core.masking.cipher;

/** The keys of one version of one algorithm. */
@FunctionalInterface
public interface Keys {
    /** 16 bytes that no other use shares. The name of a use is part of the frozen output. */
    byte[] forUse(String use);

    default SipHash hash(String use) {
        return new SipHash(forUse(use));
    }
}
