package snapjaw.games.rope.model;

import java.util.List;

/** A toy in play. Each toy's file holds its record and, as {@code Live}, its part. */
abstract class Part {
    final Stage stage;

    /** The toy's index in the level. */
    final int index;

    Part(Stage stage, int index) {
        this.stage = stage;
        this.index = index;
    }

    static Part of(Toy toy, Stage stage, int index) {
        return switch (toy) {
            case Crocodile it -> new Crocodile.Live(it, stage, index);
            case Fruit it -> new Fruit.Live(it, stage, index);
            case Crate it -> new Crate.Live(it, stage, index);
            case Star it -> new Star.Live(it, stage, index);
            case Rope it -> new Rope.Live(it, stage, index);
            case Elastic it -> new Elastic.Live(it, stage, index);
            case Peg it -> new Peg.Live(it, stage, index);
            case Slider it -> new Slider.Live(it, stage, index);
            case Carrier it -> new Carrier.Live(it, stage, index);
            case Winch it -> new Winch.Live(it, stage, index);
            case Pulley it -> new Pulley.Live(it, stage, index);
            case Ant it -> new Ant.Live(it, stage, index);
            case Bubble it -> new Bubble.Live(it, stage, index);
            case Puffer it -> new Puffer.Live(it, stage, index);
            case Bouncer it -> new Bouncer.Live(it, stage, index);
            case Portal it -> new Portal.Live(it, stage, index);
            case GravitySwitch it -> new GravitySwitch.Live(it, stage, index);
            case Thorns it -> new Thorns.Live(it, stage, index);
            case MovingThorns it -> new MovingThorns.Live(it, stage, index);
            case TimedThorns it -> new TimedThorns.Live(it, stage, index);
            case Ramp it -> new Ramp.Live(it, stage, index);
            case Seesaw it -> new Seesaw.Live(it, stage, index);
        };
    }

    abstract Pose pose();

    /** Answers a tap. */
    void tap() {}

    /** Answers a drag to a setting from 0 to 1. */
    void move(double setting) {}

    /** Applies forces, before the bodies move. */
    void push() {}

    /** Reacts to where the bodies have moved. */
    void react() {}

    /** Adds what the player can do with this toy now. */
    void offer(List<Control> controls) {}

    /** Whether this toy could still save a fruit that lies where it is. */
    boolean canHelp(Fruit.Live fruit) {
        return false;
    }

    /** Passes every field that changes through the tape. */
    void sync(Tape tape) {}
}
