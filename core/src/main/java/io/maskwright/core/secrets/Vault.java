package io.maskwright.core.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Fetches secrets with the workspace's vault command. No message repeats what the command printed. */
public final class Vault {

    private final Document<VaultCommand> document;

    Vault(Workspace workspace) {
        this.document = new Document<>(workspace, "vault.json", VaultCommand.class);
    }

    public Optional<VaultCommand> command() {
        return document.read();
    }

    public void set(VaultCommand command) {
        document.write(command);
    }

    public void clear() {
        document.delete();
    }

    /** Returns if the command gives this secret, and otherwise throws what is wrong. */
    public static void test(VaultCommand command, String name) {
        run(command, name);
    }

    Optional<String> value(String name) {
        return command().map(command -> run(command, name));
    }

    private static String run(VaultCommand command, String name) {
        Process process = start(command, name);
        FutureTask<String> answer = new FutureTask<>(() -> answer(process, name));
        Threads.daemon("maskwright-vault", answer).start();
        try {
            return answer.get(command.timeLimitSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw failure(name, "it did not answer within its time limit (" + command.timeLimitSeconds() + " s)");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof MaskwrightException ours ? ours : failure(name, "its output broke off");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Cancellation.Cancelled();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    private static Process start(VaultCommand command, String name) {
        ProcessBuilder builder =
                new ProcessBuilder(command.argumentsFor(name)).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().remove(MaskingKeys.VARIABLE);
        builder.environment().remove(WrappingKey.VARIABLE);
        try {
            return builder.start();
        } catch (IOException e) {
            throw new MaskwrightException("The vault command's program, "
                    + command.arguments().get(0) + ", cannot be started. Install it, or give its full path.");
        }
    }

    private static String answer(Process process, String name) throws IOException, InterruptedException {
        // A program that asks for a login then fails at once.
        process.getOutputStream().close();
        try (InputStream output = process.getInputStream()) {
            byte[] printed = output.readNBytes(Passwords.MOST_BYTES + 1);
            if (printed.length > Passwords.MOST_BYTES) {
                throw failure(name, "it printed far more than a secret");
            }
            if (process.waitFor() != 0) {
                throw failure(name, "it ended with status " + process.exitValue());
            }
            String secret = Passwords.fromText(new String(printed, UTF_8));
            if (secret.isEmpty()) {
                throw failure(name, "it printed nothing");
            }
            return secret;
        }
    }

    private static MaskwrightException failure(String name, String reason) {
        return new MaskwrightException("The vault command did not give the secret " + name + ": " + reason
                + ". Check the name and that you are logged in to the vault, or run the command yourself to see why.");
    }
}
