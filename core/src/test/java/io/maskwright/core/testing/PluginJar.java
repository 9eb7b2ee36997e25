package io.maskwright.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.CustomAlgorithm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

/** Builds a plug-in as a user would: compiled apart from the product, and packed in a jar. */
public final class PluginJar {
    private PluginJar() {}

    /** The source declares the class {@code name}, in no package. */
    public static void build(String name, String source, Path scratch, Path jar) throws Exception {
        Path file = Files.writeString(scratch.resolve(name + ".java"), source);
        Path product = Path.of(CustomAlgorithm.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", product.toString(), file.toString()))
                .isZero();
        Files.createDirectories(jar.getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(name + ".class"));
            Files.copy(scratch.resolve(name + ".class"), out);
            out.putNextEntry(new JarEntry("META-INF/services/" + CustomAlgorithm.class.getName()));
            out.write(name.getBytes(UTF_8));
        }
    }
}
