package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The part of the course around the runner. What falls behind is dropped, so a run of any length costs the same. */
public final class Course {
    /** The length of the clearing that starts a run or a leg, in units. */
    public static final int RUN_UP = 900;
    /** Units kept around the runner: enough for a very wide window. */
    private static final double BEHIND = 1400;

    private static final double AHEAD = 2600;

    private final Itinerary itinerary;
    private final List<Section> sections = new ArrayList<>();
    private double end;

    Course(RunnerLevel level, long seed) {
        itinerary = level.isEndless() ? new EndlessItinerary(level, seed) : new StageItinerary(level);
        follow(0);
    }

    void follow(double x) {
        while (end < x + AHEAD) {
            Section section = itinerary.next(end);
            sections.add(section);
            end = section.stretch().end();
        }
        if (sections.getFirst().stretch().end() < x - BEHIND) {
            sections.removeFirst();
        }
    }

    public List<Section> sections() {
        return Collections.unmodifiableList(sections);
    }

    public Section at(double x) {
        for (Section section : sections) {
            if (x < section.stretch().end()) {
                return section;
            }
        }
        return sections.getLast();
    }

    /** Where the finish line is; infinity on an endless course. */
    public double finish() {
        return itinerary.finish();
    }

    /** How many jellies a stage has; none are counted on an endless course. */
    int jellies() {
        return itinerary.jellies();
    }
}
