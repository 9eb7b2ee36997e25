package io.maskwright.core.job;

import java.util.regex.Pattern;

/** Tells this computer's own addresses by their spelling, since what a name resolves to can change. */
public final class Loopback {
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[::1])(:\\d+)?");

    private Loopback() {}

    /** The host may carry a port. */
    public static boolean is(String host) {
        return ADDRESS.matcher(host).matches();
    }
}
