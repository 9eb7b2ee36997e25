package io.maskwright.app.api.confinement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.plumbing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A network share, as Hyperscale's mount-filesystems describe one. Maskwright never mounts it. */
public record Share(
        String mountName,
        String hostAddress,
        String mountPath,
        String mountType,
        @Nullable String options) {
    private static final Pattern LOCAL = Pattern.compile("(?i)localhost|127(\\.\\d+){3}|\\[?::1]?");
    private static final Pattern NETWORK_MOUNT = Pattern.compile("(\\S+) (\\S+) (?:nfs4?|cifs|smb3) .*");
    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\([0-7]{3})");

    /** Linux's list of what is mounted. */
    static final Path SYSTEM_TABLE = Path.of("/proc/self/mounts");

    record Mounted(String device, Path folder) {}

    public boolean local() {
        return LOCAL.matcher(hostAddress).matches();
    }

    /** Where to mount it, if the user has no other wish. */
    public Path suggestedFolder() {
        return Path.of("/mnt", mountName.replaceAll("[^\\w-]", "_"));
    }

    /** What to do while no folder answers to it. */
    public String advice() {
        if (!Files.exists(SYSTEM_TABLE)) {
            return "Maskwright cannot find the share " + device() + " on this system. Mount it, and start the server"
                    + " with: --mount " + Shell.argument(mountName + "=DIR");
        }
        String type = mountType.equals("CIFS") ? "cifs" : "nfs";
        String all = Stream.of(type.equals("nfs") ? "vers=" + mountType.substring("NFS".length()) : null, options)
                .filter(option -> option != null && !option.isEmpty())
                .collect(joining(","));
        return "The share " + device() + " is not mounted on this computer. Run: sudo mkdir -p " + suggestedFolder()
                + " && sudo mount -t " + type + (all.isEmpty() ? "" : " -o " + Shell.argument(all)) + " "
                + Shell.argument(device())
                + " " + suggestedFolder()
                + "\nOr start the server with: --mount " + Shell.argument(mountName + "=DIR");
    }

    Optional<Path> folderAmong(List<Mounted> mounted) {
        return mounted.stream()
                .filter(one -> withoutLastSlash(one.device()).equals(withoutLastSlash(device())))
                .map(Mounted::folder)
                .findFirst();
    }

    /** The network shares in a table of mounts. There are none where the system has no such table. */
    static List<Mounted> mounted(Path table) {
        try {
            return new String(Files.readAllBytes(table), UTF_8)
                    .lines()
                    .map(NETWORK_MOUNT::matcher)
                    .filter(Matcher::matches)
                    .map(line -> new Mounted(unescaped(line.group(1)), Path.of(unescaped(line.group(2)))))
                    .toList();
        } catch (IOException noTable) {
            return List.of();
        }
    }

    private String device() {
        return mountType.equals("CIFS")
                ? "//" + hostAddress + "/" + mountPath.replaceFirst("^/", "")
                : hostAddress + ":" + mountPath;
    }

    private static String withoutLastSlash(String device) {
        return device.replaceFirst("/$", "");
    }

    private static String unescaped(String text) {
        return OCTAL_ESCAPE
                .matcher(text)
                .replaceAll(octal -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(octal.group(1), 8))));
    }
}
