package io.maskwright.app.startup;

import java.io.File;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Prints the window's classes for the launcher's archive. A build may have no display, so they cannot be found by use. */
public final class WindowClasses {
    private static final Pattern WANTED = Pattern.compile(
            "(io/maskwright/ui|javafx|com/sun/(javafx|glass|prism|scenario|pisces|marlin)|atlantafx/base/theme|org/kordamp)/.*\\.class");

    /** Large parts of the toolkit that the window never uses. */
    private static final Pattern UNUSED =
            Pattern.compile(".*(/print/|/monocle/|/effect/impl/(hw|es2)/|Tree|Pagination|Picker|Spinner).*");

    private WindowClasses() {}

    public static void main(String[] arguments) throws IOException {
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            try (ZipFile entries = new ZipFile(jar)) {
                entries.stream()
                        .map(ZipEntry::getName)
                        .filter(WANTED.asMatchPredicate()
                                .and(UNUSED.asMatchPredicate().negate()))
                        .forEach(entry -> System.out.println(entry.replace(".class", "")));
            }
        }
    }
}
