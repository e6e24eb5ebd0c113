package snapjaw.games.runner.view;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Logbook;
import snapjaw.games.runner.career.Mission;
import snapjaw.games.runner.model.Power;
import snapjaw.games.runner.model.RunnerEvent;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Stretch;
import snapjaw.ui.Text;

/** What is worth a line during a run: a new land, what an unfamiliar power-up does, or a completed mission. */
final class News {
    /** A power-up has a sound of its own, so its item has none. */
    record Item(String words, Optional<String> sound) {}

    private final RunnerSimulation simulation;
    private final Career career;
    private final Set<Power> unexplained;
    private final Set<Mission> told = new HashSet<>();
    private Stretch stretch;

    /** The career and the logbook are as they stood at the start. */
    News(RunnerSimulation simulation, Career career, Logbook logbook) {
        this.simulation = simulation;
        this.career = career;
        unexplained = logbook.knowsPowers() ? EnumSet.noneOf(Power.class) : EnumSet.allOf(Power.class);
        stretch = simulation.stretch();
    }

    /** Call this once a tick. A mission that coincides with other news is told in the next tick. */
    Optional<Item> after(List<RunnerEvent> events) {
        return land().or(() -> power(events)).or(this::mission);
    }

    private Optional<Item> land() {
        Stretch before = stretch;
        stretch = simulation.stretch();
        if (stretch.chunk().biome() == before.chunk().biome()) {
            return Optional.empty();
        }
        String land = Names.words("land", stretch.chunk().biome());
        String words = stretch.pace() > before.pace() ? Text.of("runner.faster", land) : land;
        return Optional.of(new Item(words, Optional.of("runner/land")));
    }

    private Optional<Item> power(List<RunnerEvent> events) {
        for (RunnerEvent event : events) {
            if (event instanceof RunnerEvent.Empowered(Power power) && unexplained.remove(power)) {
                return Optional.of(new Item(Names.words("explain", power), Optional.empty()));
            }
        }
        return Optional.empty();
    }

    private Optional<Item> mission() {
        return career.completedBy(simulation.satchel().tally()).stream()
                .filter(told::add)
                .findFirst()
                .map(done -> Text.of("runner.mission.news", MissionList.words(done), done.reward()))
                .map(words -> new Item(words, Optional.of("runner/mission")));
    }
}
