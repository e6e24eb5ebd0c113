package snapjaw.games.tictactoe.bout;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Ids;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Rung;

/** The characters: four for people to play as, and then the ladder of computer opponents, weakest first. */
public enum Animal {
    OTTER,
    PANDA,
    SLOTH,
    HIPPO,
    DUCKLING("Pip", Rung.BEGINNER),
    MONKEY("Momo", Rung.NOVICE),
    FROG("Lulu", Rung.AMATEUR),
    OWL("Sage", Rung.CLUB),
    TIGER("Raja", Rung.EXPERT),
    SNAPJAW("Snapjaw", Rung.CHAMPION);

    private final String givenName;
    private final @Nullable Rung rung;

    Animal() {
        this("", null);
    }

    Animal(String givenName, @Nullable Rung rung) {
        this.givenName = givenName;
        this.rung = rung;
    }

    public static List<Animal> playable() {
        return Stream.of(values()).filter(animal -> animal.rung == null).toList();
    }

    /** The 3x3 board has room for only three strengths: Easy, Normal and Perfect. */
    public static List<Animal> ladder(Variant variant) {
        List<Rung> rungs = variant.equals(Variant.CLASSIC)
                ? List.of(Rung.EASY, Rung.NORMAL, Rung.PERFECT)
                : List.of(Rung.values());
        return Stream.of(values())
                .filter(animal -> animal.rung().filter(rungs::contains).isPresent())
                .toList();
    }

    /** The weakest opponent on a variant's ladder who is at least as strong as this one. */
    public Animal onLadder(Variant variant) {
        return ladder(variant).stream()
                .filter(other -> other.compareTo(this) >= 0)
                .findFirst()
                .orElseThrow();
    }

    public Optional<Animal> above(Variant variant) {
        return ladder(variant).stream()
                .filter(other -> other.compareTo(this) > 0)
                .findFirst();
    }

    /** Names its pictures and texts. */
    public String id() {
        return Ids.of(this);
    }

    public Optional<Rung> rung() {
        return Optional.ofNullable(rung);
    }

    /** This opponent, ready to play. Results are filed under its name, so that is the same in every language. */
    public Contender asComputer() {
        return new Contender(givenName, this);
    }
}
