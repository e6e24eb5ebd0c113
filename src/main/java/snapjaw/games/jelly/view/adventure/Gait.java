package snapjaw.games.jelly.view.adventure;

import java.util.Optional;
import snapjaw.core.FixedStep;
import snapjaw.games.jelly.model.hero.Form;
import snapjaw.games.jelly.model.hero.Hero;

/** The sound of the hero on the move. It repeats by distance, so a faster roll patters faster. */
final class Gait {
    /** Any slower is a wobble on the spot. In units a second. */
    private static final double LEAST_SPEED = 60;

    /** An effect, and how far the hero goes between two of them. */
    private record Stride(String effect, double length) {}

    private static final Stride ROLL = new Stride("roll", 130);
    private static final Stride CLING = new Stride("cling", 60);
    private static final Stride SLITHER = new Stride("slither", 170);
    private static final Stride RUMBLE = new Stride("rumble", 80);
    private static final Stride SWIM = new Stride("swim", 120);
    private static final Stride SAIL = new Stride("sail", 260);

    private double travelled;

    /** The effect that is due in this tick, if one is. */
    Optional<String> tick(Hero hero) {
        double speed = hero.blob().velocity().length();
        // A hero that keeps still on a platform is carried, and doesn't roll.
        boolean riding =
                hero.stands() && hero.form() != Form.SLICK && hero.controls().x() == 0 && !hero.isClinging();
        Optional<Stride> stride = speed < LEAST_SPEED || riding ? Optional.empty() : strideOf(hero);
        travelled = stride.isEmpty() ? 0 : travelled + speed * FixedStep.TICK_SECONDS;
        Optional<Stride> due = stride.filter(each -> travelled >= each.length());
        if (due.isPresent()) {
            travelled = 0;
        }
        return due.map(each -> "jelly/" + each.effect());
    }

    private static Optional<Stride> strideOf(Hero hero) {
        if (hero.isWet()) {
            return Optional.of(SWIM);
        }
        Stride stride =
                switch (hero.form()) {
                    case PLAIN -> ROLL;
                    case STICKY -> CLING;
                    case SLICK -> SLITHER;
                    case HEAVY -> RUMBLE;
                    case PUFFED -> SAIL;
                };
        boolean heard = hero.form() == Form.PUFFED ? hero.isInWind() : hero.isSupported();
        return heard ? Optional.of(stride) : Optional.empty();
    }
}
