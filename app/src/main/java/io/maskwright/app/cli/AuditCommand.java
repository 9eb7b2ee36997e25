package io.maskwright.app.cli;

import io.maskwright.app.json.ItemsJson;
import io.maskwright.app.json.Time;
import io.maskwright.app.terminal.TextTable;
import io.maskwright.app.terminal.Words;
import io.maskwright.core.workspace.AuditLog;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "audit", description = "Lists who approved, previewed, ran and cleaned jobs, and who exported keys.")
final class AuditCommand implements Subcommand {
    record EventJson(
            Time time,
            String by,
            AuditLog.Action action,
            String subject,
            @Nullable Long executionId,
            String detail) {
        static EventJson of(AuditLog.Event event) {
            return new EventJson(
                    new Time(event.time()),
                    event.by(),
                    event.action(),
                    event.subject(),
                    event.executionId(),
                    event.detail());
        }
    }

    @Override
    public int execute(Context context) {
        List<AuditLog.Event> events = context.maskwright().workspace().audit().events();
        return context.answer(() -> ItemsJson.of(events, EventJson::of), () -> text(events));
    }

    private static String text(List<AuditLog.Event> events) {
        TextTable table = new TextTable("TIME", "BY", "ACTION", "JOB OR KEY", "DETAIL");
        events.forEach(event -> table.add(
                Words.localTime(event.time()), event.by(), Words.of(event.action()), event.subject(), event.detail()));
        return events.isEmpty() ? "Nothing is on record yet." : table.toString();
    }
}
