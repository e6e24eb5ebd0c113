package snapjaw.games.runner.view;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.files.Campaign;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Biome;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Screen;
import snapjaw.ui.Text;
import snapjaw.ui.play.LevelMap;

/** The game's home: the five lands on the level map, with the other modes along the bottom. */
public final class Adventure {
    private Adventure() {}

    public static Screen map(Arcade arcade) {
        Locker locker = new Locker(arcade.store().saves());
        List<LevelMap.World> lands =
                Arrays.stream(Biome.values()).map(Adventure::world).toList();
        Button endless = Buttons.primary(
                "runner.level.endless", FontAwesomeSolid.INFINITY, () -> play(arcade, Outing.endless(locker)));
        int furthest = locker.logbook().furthest();
        if (furthest > 0) {
            endless.setText(Text.of("runner.endless.best", furthest));
        }
        List<Button> modes = List.of(
                Buttons.plain("runner.level.classic", FontAwesomeSolid.RUNNING, () -> play(arcade, Campaign.CLASSIC)),
                endless,
                campButton(arcade, locker));
        return new LevelMap(arcade, Stages.GAME, lands, id -> play(arcade, id), modes);
    }

    static void play(Arcade arcade, String id) {
        play(arcade, Outing.shipped(id, 0));
    }

    /** The map opens where the player last ran. */
    static void play(Arcade arcade, Outing outing) {
        Stages.landOf(outing.id()).ifPresent(land -> LevelMap.remember(arcade, Stages.GAME, land.ordinal()));
        arcade.show(new RunnerScreen(arcade, outing));
    }

    private static Button campButton(Arcade arcade, Locker locker) {
        Career career = locker.career();
        Button button = Buttons.plain(
                "runner.camp",
                FontAwesomeSolid.CAMPGROUND,
                () -> arcade.show(new Camp(arcade, Outing.endless(locker))));
        button.setText(Text.of(career.canHire() ? "runner.camp.hiring" : "runner.camp.coins", career.coins()));
        return button;
    }

    private static LevelMap.World world(Biome land) {
        List<LevelMap.Stop> stops = Stages.in(land).stream()
                .map(id -> new LevelMap.Stop(id, Text.of("runner.level." + id)))
                .toList();
        return new LevelMap.World(Names.words("land", land), Names.land(land, "map"), Stages.starsToEnter(land), stops);
    }
}
