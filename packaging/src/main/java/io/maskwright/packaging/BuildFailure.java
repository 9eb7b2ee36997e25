package io.maskwright.packaging;

/** A failure whose message says all that the person building needs. */
final class BuildFailure extends RuntimeException {
    BuildFailure(String message) {
        super(message);
    }
}
