package io.maskwright.app.api.executions;

/** Core's errors give the fix as a command line. A script is given it as a field or a request. */
final class ScriptWording {
    private ScriptWording() {}

    static String of(String error) {
        return error.replace(
                        "Give --replace to replace them",
                        "To replace them, set replace_target in the job or start the server with --replace")
                .replace("give --replace to", "set replace_target in the job to")
                .replace("give --in-place to", "set in_place in the job to")
                .replace(" (\"password_from\")", "")
                .replace("leave out --in-place", "take in_place out of the job")
                .replace("out with --exclude", "out with \"exclude\"")
                .replace(
                        "in a job that \"maskwright discover\" writes",
                        "in the data set of a discovery without \"unreviewed\"")
                .replaceAll("maskwright restart (\\d+)", "PUT /executions/$1/restart")
                .replaceAll("maskwright clean (\\d+)", "DELETE /executions/$1");
    }
}
