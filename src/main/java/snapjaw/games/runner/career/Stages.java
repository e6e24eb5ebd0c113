package snapjaw.games.runner.career;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snapjaw.files.Campaign;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.RunnerInput;
import snapjaw.games.runner.model.RunnerLevel;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.store.Best;
import snapjaw.store.Store;

/** The levels that ship with the game: the classic one, the adventure's stages and the endless course. */
public final class Stages {
    public static final String GAME = RunnerSimulation.ENGINE.game();
    public static final String ENDLESS = "endless";
    public static final Campaign<RunnerLevel, RunnerInput> CAMPAIGN = new Campaign<>(RunnerSimulation.ENGINE);
    public static final int PER_LAND = 3;
    public static final int COUNT = PER_LAND * Biome.values().length;

    /** A little over half of the stars that the lands before have to give. */
    private static final int STARS_PER_LAND = 5;

    private Stages() {}

    /** The adventure's ids, in order. */
    public static List<String> adventure() {
        return CAMPAIGN.ids().stream()
                .filter(id -> !id.equals(Campaign.CLASSIC) && !id.equals(ENDLESS))
                .toList();
    }

    public static List<String> in(Biome land) {
        return adventure().subList(land.ordinal() * PER_LAND, (land.ordinal() + 1) * PER_LAND);
    }

    public static int starsToEnter(Biome land) {
        return land.ordinal() * STARS_PER_LAND;
    }

    public static int stars(Store store) {
        return bests(store).mapToInt(Best::stars).sum();
    }

    public static long finished(Store store) {
        return bests(store).filter(Best::won).count();
    }

    /** The stage after this one, if there is one and its land is open. The classic level leads to the first. */
    public static Optional<String> after(String id, Store store) {
        return following(id).filter(next -> closedAfter(id, store).isEmpty());
    }

    /** The land that this stage leads to, if the player has too few stars for it. */
    public static Optional<Biome> closedAfter(String id, Store store) {
        return following(id).flatMap(Stages::landOf).filter(land -> stars(store) < starsToEnter(land));
    }

    /** Only the adventure's stages have one. */
    public static Optional<Biome> landOf(String id) {
        return Arrays.stream(Biome.values())
                .filter(land -> in(land).contains(id))
                .findFirst();
    }

    private static Optional<String> following(String id) {
        return Stream.concat(Stream.of(Campaign.CLASSIC), adventure().stream())
                .dropWhile(stage -> !stage.equals(id))
                .skip(1)
                .findFirst();
    }

    private static Stream<Best> bests(Store store) {
        return store.results().bests(GAME, adventure()).stream();
    }
}
