package dev.rookway.app.stress.report;

import dev.rookway.app.stress.compile.RunLimits;
import dev.rookway.app.stress.run.Usage;
import dev.rookway.app.text.Json;
import java.io.IOException;

/** A program's time and memory beside its limits, as JSON keys. */
public record UsageReport(Usage usage, RunLimits limits) {
  public void addTo(Json json) throws IOException {
    json.put("seconds", usage.roundedSeconds());
    if (usage.kilobytes() > 0) {
      json.put("megabytes", usage.megabytes());
    }
    json.put("timeLimit", limits.seconds()).put("memoryLimit", limits.megabytes());
  }
}
