package snapjaw.games.rope.model;

import java.util.List;
import snapjaw.core.Outcome;

/** Decides when a level is won, and when it no longer can be. */
final class Referee {
    /** With nothing left for the player to do: ticks of stillness, or without a new star, that end it. */
    private static final int STILL_TICKS = 45;

    private static final int HELPLESS_TICKS = 8 * Field.TICKS_PER_SECOND;

    /** Units/s below which a body counts as still. */
    private static final double STILL_SPEED = 8;

    /** The bonus for speed starts here and loses a point a tick. */
    private static final int TIME_POINTS = 2000;

    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final Stage stage;
    private final List<Part> parts;
    private Outcome outcome = Outcome.PLAYING;
    private int still;
    private int helpless;
    private int score;

    Referee(Stage stage, List<Part> parts) {
        this.stage = stage;
        this.parts = parts;
    }

    Outcome outcome() {
        return outcome;
    }

    int score() {
        return score;
    }

    void judge() {
        if (outcome != Outcome.PLAYING) {
            return;
        }
        boolean gained = RopeWorld.STAR_POINTS * stage.stars > score;
        score = RopeWorld.STAR_POINTS * stage.stars;
        helpless = gained || playerCanHelp() ? 0 : helpless + 1;
        still = helpless > 0 && allStill() ? still + 1 : 0;
        boolean allEaten = true;
        for (Fruit.Live fruit : stage.fruits) {
            if (fruit.inPlay() && (still > STILL_TICKS || helpless > HELPLESS_TICKS)) {
                fruit.meet(Fate.STUCK, fruit.at());
            }
            if (!fruit.inPlay() && fruit.fate() != Fate.EATEN) {
                outcome = Outcome.LOST;
                stage.emit(new RopeEvent.Lost(fruit.at(), fruit.fate()));
                return;
            }
            allEaten &= fruit.fate() == Fate.EATEN;
        }
        if (allEaten) {
            outcome = Outcome.WON;
            score += Math.max(0, TIME_POINTS - stage.tick);
            stage.emit(new RopeEvent.Won(stage.fruits.getFirst().pose().at()));
        }
    }

    private boolean playerCanHelp() {
        for (Line line : stage.lines) {
            if (line.tied()) {
                return true;
            }
        }
        for (Fruit.Live fruit : stage.fruits) {
            for (Part part : parts) {
                if (fruit.inPlay() && part.canHelp(fruit)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean allStill() {
        for (Part part : parts) {
            if (part instanceof Load load
                    && load.body.isActive()
                    && load.velocity().length() > STILL_SPEED) {
                return false;
            }
        }
        return true;
    }

    void sync(Tape tape) {
        outcome = tape.sync(outcome, OUTCOMES);
        still = tape.sync(still);
        helpless = tape.sync(helpless);
        score = tape.sync(score);
    }
}
