package snapjaw.games.rope.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snapjaw.core.Checksum;
import snapjaw.core.Engine;
import snapjaw.core.Outcome;
import snapjaw.core.Simulation;

/**
 * One attempt at a level. After the outcome is decided it ignores input but can still be stepped,
 * so that a fruit is seen to sink.
 */
public final class RopeWorld implements Simulation<RopeInput, RopeEvent> {
    public static final Engine<RopeLevel, RopeInput, RopeEvent, RopeWorld> ENGINE =
            new Engine<>("rope", 1, RopeLevel.class, RopeInput.class, RopeInput.IDLE, RopeWorld::new);

    public static final int STAR_POINTS = 1000;

    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 4;

    private final Stage stage;
    private final List<Part> parts = new ArrayList<>();
    private final Referee referee;

    /** The state of a world at one tick, for searches. */
    public static final class Snapshot {
        private final double[] values;

        private Snapshot(double[] values) {
            this.values = values;
        }
    }

    /** Only a {@link Crocodile.Jaw#RANDOM} jaw depends on the seed. */
    public RopeWorld(RopeLevel level, long seed) {
        List<Toy> toys = level.toys();
        // A peg has a rope ready for each fruit.
        stage = new Stage(
                seed, toys.size() + Field.MAX_FRUITS * level.all(Peg.class).size());
        IntStream.range(0, toys.size())
                .boxed()
                .sorted(Comparator.comparingInt(index -> buildOrder(toys.get(index))))
                .forEachOrdered(index -> parts.add(Part.of(toys.get(index), stage, index)));
        parts.sort(Comparator.comparingInt(part -> part.index));
        referee = new Referee(stage, parts);
    }

    /** Ropes need their loads, and ants their ropes. */
    private static int buildOrder(Toy toy) {
        if (toy instanceof Toy.Hangable) {
            return 0;
        }
        return toy instanceof Ant ? 2 : 1;
    }

    @Override
    public List<RopeEvent> step(RopeInput input) {
        if (outcome() == Outcome.PLAYING) {
            input.actions().forEach(this::perform);
        }
        stage.tick++;
        stage.world.setGravity(Bodies.gravity(stage.upwards));
        for (Part part : parts) {
            part.push();
        }
        Bodies.step(stage.world, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
        for (Part part : parts) {
            part.react();
        }
        referee.judge();
        return stage.takeEvents();
    }

    private void perform(Action action) {
        switch (action) {
            case Action.Cut cut -> find(stage.lines, cut.line()).ifPresent(line -> sever(line, cut));
            case Action.Tap tap -> find(parts, tap.toy()).ifPresent(Part::tap);
            case Action.Move move ->
                find(parts, move.toy()).ifPresent(part -> part.move((double) move.to() / Action.FULL));
        }
    }

    private static <T> Optional<T> find(List<T> list, int index) {
        return index >= 0 && index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
    }

    private void sever(Line line, Action.Cut cut) {
        if (line.tied()) {
            double fraction = (double) cut.at() / Action.FULL;
            line.cut(fraction);
            stage.emit(new RopeEvent.RopeCut(line.pointAt(fraction), cut.line(), line.elastic()));
        }
    }

    @Override
    public Outcome outcome() {
        return referee.outcome();
    }

    public int tick() {
        return stage.tick;
    }

    public int stars() {
        return stage.stars;
    }

    /** A thousand points a star, and on a win up to two thousand more for speed. */
    public int score() {
        return referee.score();
    }

    public List<Scene.FruitState> fruits() {
        return stage.fruits.stream().map(Fruit.Live::state).toList();
    }

    /** What the player can act on now: ropes first, then toys. */
    public List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        for (int i = 0; i < stage.lines.size(); i++) {
            Line line = stage.lines.get(i);
            if (line.tied()) {
                controls.add(new Control(line.pointAt(0.5), Action.Cut.middleOf(i)));
            }
        }
        parts.forEach(part -> part.offer(controls));
        return List.copyOf(controls);
    }

    public Scene scene() {
        return new Scene(
                stage.tick,
                parts.stream().map(Part::pose).toList(),
                fruits(),
                stage.lines.stream().map(Line::state).toList(),
                controls(),
                stage.upwards,
                stage.stars,
                score(),
                outcome());
    }

    public Snapshot save() {
        Tape tape = Tape.blank();
        sync(tape);
        return new Snapshot(tape.written());
    }

    /**
     * Goes back to a snapshot of the same level. JBox2D may then solve touching bodies in another
     * order, which changes the last digits: a proof must be simulated from the start.
     */
    public void restore(Snapshot snapshot) {
        sync(Tape.playing(snapshot.values));
    }

    private void sync(Tape tape) {
        stage.sync(tape);
        referee.sync(tape);
        parts.forEach(part -> part.sync(tape));
    }

    @Override
    public long checksum() {
        Checksum checksum = new Checksum();
        for (double value : save().values) {
            checksum.add(value);
        }
        return checksum.value();
    }
}
