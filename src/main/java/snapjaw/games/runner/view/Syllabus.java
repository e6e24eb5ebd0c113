package snapjaw.games.runner.view;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import snapjaw.games.runner.model.Chunk;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.Flight;
import snapjaw.games.runner.model.Hazard;
import snapjaw.games.runner.model.Lesson;
import snapjaw.games.runner.model.Platform;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Stretch;
import snapjaw.games.runner.model.Tuning;

/** Chooses what to teach: a chunk's own lesson and, to a beginner, each kind of thing as it first comes into view. */
final class Syllabus {
    /** A chunk's lesson is up from this many units before it to this many into it. */
    private static final double LEAD = 350;

    private static final double LINGER = 1400;

    /** The flight is taught for its first ticks. */
    private static final int FLIGHT_TICKS = 170;

    private record Subject(Lesson lesson, double x) {}

    private final RunnerSimulation simulation;
    private final boolean beginner;
    private final Set<Lesson> taught = EnumSet.noneOf(Lesson.class);
    private Optional<Subject> subject = Optional.empty();

    Syllabus(RunnerSimulation simulation, boolean beginner) {
        this.simulation = simulation;
        this.beginner = beginner;
    }

    /** Call this once a tick. */
    Optional<Lesson> next() {
        Flight flight = simulation.flight();
        if (flight != null) {
            boolean first = simulation.satchel().tally().count(Feat.FLIGHTS) == 1;
            return Optional.of(Lesson.FLIGHT)
                    .filter(lesson -> first && flight.ticksLeft() > Flight.TICKS - FLIGHT_TICKS);
        }
        double x = simulation.body().x();
        Optional<Lesson> lesson = chunkLesson(x).or(() -> beginner ? firstSight(x) : Optional.empty());
        lesson.ifPresent(taught::add);
        return lesson;
    }

    private Optional<Lesson> chunkLesson(double x) {
        Stretch coming = simulation.course().at(x + LEAD).stretch();
        return Optional.ofNullable(coming.chunk().lesson()).filter(lesson -> x < coming.origin() + LINGER);
    }

    /** A subject is kept until the runner has passed it. */
    private Optional<Lesson> firstSight(double x) {
        subject = subject.filter(current -> current.x() > x)
                .or(() -> simulation.course().sections().stream()
                        .flatMap(section -> subjectsIn(section.stretch()))
                        .filter(seen -> seen.x() > x && seen.x() < x + Tuning.SIGHT && !taught.contains(seen.lesson()))
                        .min(Comparator.comparingDouble(Subject::x)));
        return subject.map(Subject::lesson);
    }

    private static Stream<Subject> subjectsIn(Stretch stretch) {
        Chunk chunk = stretch.chunk();
        return Stream.of(
                        chunk.hazards().stream().map(hazard -> new Subject(lessonFor(hazard.kind()), hazard.x())),
                        chunk.pits().stream().map(pit -> new Subject(Lesson.PIT, pit.x())),
                        chunk.springs().stream().map(spring -> new Subject(Lesson.SPRING, spring)),
                        chunk.platforms().stream()
                                .filter(platform -> platform.kind() == Platform.Kind.CRUMBLING)
                                .map(platform -> new Subject(Lesson.CRUMBLING, platform.x())))
                .flatMap(Function.identity())
                .map(along -> new Subject(along.lesson(), stretch.origin() + along.x()));
    }

    private static Lesson lessonFor(Hazard.Kind kind) {
        return switch (kind) {
            case LOW -> Lesson.JUMP;
            case TALL -> Lesson.DOUBLE_JUMP;
            case HANGING -> Lesson.SLIDE;
            case FALLING -> Lesson.FALLING;
            case LOW_FLIER, HIGH_FLIER -> Lesson.FLIER;
        };
    }
}
