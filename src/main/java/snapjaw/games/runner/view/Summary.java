package snapjaw.games.runner.view;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.Outcome;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Stages;
import snapjaw.games.runner.model.Biome;
import snapjaw.games.runner.model.Feat;
import snapjaw.games.runner.model.RunnerSimulation;
import snapjaw.games.runner.model.Tally;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.PlayScreen;
import snapjaw.ui.play.ResultCard;

/**
 * How a finished run went, for its result card.
 *
 * @param before the career as it stood at the start
 */
record Summary(Outing outing, RunnerSimulation run, Career before, boolean personalBest) {
    void show(Arcade arcade, PlayScreen screen, Portraits portraits) {
        Tally tally = run.satchel().tally();
        boolean won = run.outcome() == Outcome.WON;
        ResultCard card = new ResultCard(arcade, screen, title());
        if (won) {
            card.stars(run.stars()).with(goals());
        }
        card.score(tally.score())
                .fact(Text.of("runner.distance"), Text.of("runner.metres", tally.count(Feat.METRES)))
                .fact(Text.of("runner.coins"), Text.of("runner.gain", before.earnings(tally)));
        Locker locker = new Locker(arcade.store().saves());
        if (outing.isLogged()) {
            card.fact(
                    Text.of("runner.bestDistance"),
                    Text.of("runner.metres", locker.logbook().furthest()));
        } else if (!won && !outing.level().isEndless()) {
            long percent =
                    Math.min(99, Math.round(100 * run.body().x() / run.course().finish()));
            card.fact(Text.of("runner.ofTheWay"), Text.of("runner.percent", percent));
        }
        Optional<Outing> next =
                Stages.after(outing.id(), arcade.store()).filter(stage -> won).map(stage -> Outing.shipped(stage, 0));
        Node team = portraits.of(
                run::team, 1.1, () -> won || personalBest ? Portraits.Mood.CHEERING : Portraits.Mood.SPENT);
        card.mark(personalBest, false)
                .with(wings(team, purse(arcade, locker.career(), next.orElse(outing))))
                .with(MissionList.filling(screen, arcade.art(), before.missions(), before.missionsAfter(tally)));
        Advice.after(outing.id(), run, arcade.store()).ifPresent(words -> card.with(Labels.of(words, "advice")));
        if (outing.isLogged()) {
            card.with(Buttons.small(
                    "runner.newCourse", FontAwesomeSolid.DICE, () -> Adventure.play(arcade, Outing.newEndless())));
        }
        next.ifPresent(stage -> card.next(() -> Adventure.play(arcade, stage)));
        arcade.audio().play(won || personalBest ? "ui/win" : "ui/lose");
        card.show();
    }

    /** A row of no height, whose two nodes stand up into the empty sides of the rows above. */
    private static Node wings(Node left, Node right) {
        StackPane row = new StackPane(left, right);
        row.getStyleClass().add("wings");
        row.setPickOnBounds(false);
        StackPane.setAlignment(left, Pos.BOTTOM_LEFT);
        StackPane.setAlignment(right, Pos.BOTTOM_RIGHT);
        return row;
    }

    /** All the player's coins, and the way to spend them. */
    private static Node purse(Arcade arcade, Career career, Outing afterwards) {
        Button camp = Buttons.small(
                "runner.camp", FontAwesomeSolid.CAMPGROUND, () -> arcade.show(new Camp(arcade, afterwards)));
        if (career.canHire()) {
            camp.setText(Text.of("runner.camp.hire"));
        }
        VBox purse = new VBox(
                arcade.art().view("runner/hud/purse", 92, 80),
                Labels.of(Text.of("ui.number", career.coins()), "purse-coins"),
                camp);
        purse.getStyleClass().add("purse");
        purse.setMinHeight(Region.USE_PREF_SIZE);
        purse.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return purse;
    }

    private String title() {
        if (run.outcome() == Outcome.WON) {
            return Text.of("runner.finished");
        }
        if (run.body().grounded()) {
            return Text.of("runner.exhausted");
        }
        return Text.of(run.stretch().chunk().biome() == Biome.VOLCANO ? "runner.scorched" : "runner.fell");
    }

    /** Says what each star was for, so that a missing one is no mystery. */
    private Node goals() {
        String jellies = run.hasJellyStar() ? "runner.goal.jellies.met" : "runner.goal.jellies";
        HBox row = new HBox(
                goal(Text.of("runner.goal.finish"), true),
                goal(Text.of(jellies, run.satchel().tally().count(Feat.JELLIES), run.jellyGoal()), run.hasJellyStar()),
                goal(Text.of("runner.goal.unhurt"), run.isUnhurt()));
        row.getStyleClass().add("goals");
        return row;
    }

    private static Node goal(String words, boolean met) {
        Label label = Labels.of(words, met ? "met" : "missed");
        label.setGraphic(new FontIcon(met ? FontAwesomeSolid.CHECK : FontAwesomeSolid.TIMES));
        return label;
    }
}
