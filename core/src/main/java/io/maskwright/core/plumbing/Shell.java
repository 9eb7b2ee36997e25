package io.maskwright.core.plumbing;

import java.io.File;

/** Arguments of the commands that messages suggest, as they can be pasted into a shell. */
public final class Shell {
    private Shell() {}

    /** For the shell of this system. */
    public static String argument(Object value) {
        return File.separatorChar == '\\' ? windows(value.toString()) : posix(value.toString());
    }

    static String posix(String text) {
        return text.matches("[\\w./][\\w./:,=@-]*") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    static String windows(String text) {
        return text.matches("[\\w.:\\\\-]+") ? text : '"' + text + '"';
    }
}
