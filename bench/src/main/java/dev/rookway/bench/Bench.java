package dev.rookway.bench;

import dev.rookway.bench.peers.PeerSection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the benchmark's tables as Markdown. It fails if any two answers disagree. */
@Command(name = "bench/run", mixinStandardHelpOptions = true)
public final class Bench implements Callable<Integer> {
  enum Section {
    SEARCH,
    PEERS,
    OTHERS,
    GAME,
    PROCESS,
    LARGE,
    START,
    HUGE,
    LEVELS
  }

  private static final List<Section> QUICK_SECTIONS =
      List.of(Section.SEARCH, Section.PEERS, Section.GAME, Section.PROCESS, Section.START);

  @Option(names = "--quick", description = "Fewer sections and shorter runs: under two minutes.")
  private boolean quick;

  @Option(names = "--seed", description = "The first seed to try for each board. Default: 1.")
  private int seed = 1;

  @Option(names = "--only", description = "Only the cases whose name holds this, as in 'dash p10'.")
  private String only = "";

  @Parameters(paramLabel = "SECTION", description = "Any of ${COMPLETION-CANDIDATES}.")
  private List<Section> sections = new ArrayList<>();

  private Bench() {}

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    if (sections.isEmpty()) {
      sections = quick ? QUICK_SECTIONS : List.of(Section.values());
    }
    Suite suite = new Suite(seed, only);
    Jmh jmh = new Jmh(quick);
    ProcessSections processes = new ProcessSections(suite, quick);
    for (Section section : sections) {
      switch (section) {
        case SEARCH -> SearchSections.againstBaseline(suite, jmh);
        case PEERS -> PeerSection.run(suite, jmh, quick);
        case OTHERS -> SearchSections.otherQuestions(suite, jmh);
        case GAME -> SearchSections.gameLoad(jmh);
        case PROCESS -> processes.usualSize();
        case LARGE -> processes.tenTimesTheCells();
        case START -> processes.startUp();
        case HUGE -> processes.largestBoard();
        case LEVELS -> LevelSection.run();
      }
    }
    return 0;
  }
}
