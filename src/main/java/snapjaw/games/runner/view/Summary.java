package snapjaw.games.runner.view;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.Outcome;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Locker;
import snapjaw.games.runner.career.Mission;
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
 * @param missions as the run leaves them, before completed ones are replaced
 */
record Summary(Outing outing, RunnerSimulation run, List<Mission> missions, boolean personalBest) {
    void show(Arcade arcade, PlayScreen screen) {
        Tally tally = run.satchel().tally();
        boolean won = run.outcome() == Outcome.WON;
        ResultCard card = new ResultCard(arcade, screen, title());
        if (won) {
            card.stars(run.stars()).with(goals());
        }
        card.score(tally.score())
                .fact(Text.of("runner.distance"), Text.of("runner.metres", tally.count(Feat.METRES)))
                .fact(Text.of("runner.coins"), "+" + Text.of("ui.number", tally.count(Feat.COINS)));
        Locker locker = new Locker(arcade.store().saves());
        if (outing.isLogged()) {
            card.fact(
                            Text.of("runner.bestDistance"),
                            Text.of("runner.metres", locker.logbook().furthest()))
                    .fact(Text.of("runner.course"), String.valueOf(outing.seed()));
        } else if (!won && !outing.level().isEndless()) {
            card.fact(
                    Text.of("runner.ofTheWay"),
                    (int) (100 * run.body().x() / run.course().finish()) + "%");
        }
        card.mark(personalBest, false).with(MissionList.of(arcade.art(), missions));
        HBox offers = offers(arcade, locker.career());
        if (!offers.getChildren().isEmpty()) {
            card.with(offers);
        }
        if (won) {
            Stages.after(outing.id(), arcade.store()).ifPresent(next -> card.next(() -> Adventure.play(arcade, next)));
        }
        arcade.audio().play(won ? "ui/win" : "ui/lose");
        card.show();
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
        HBox row = new HBox(
                goal(Text.of("runner.goal.finish"), true),
                goal(
                        Text.of(
                                "runner.goal.jellies",
                                Math.min(run.satchel().tally().count(Feat.JELLIES), run.jellyGoal()),
                                run.jellyGoal()),
                        run.hasJellyStar()),
                goal(Text.of("runner.goal.unhurt"), run.isUnhurt()));
        row.getStyleClass().add("goals");
        return row;
    }

    private static Node goal(String words, boolean met) {
        Label label = Labels.of(words, met ? "met" : "missed");
        label.setGraphic(new FontIcon(met ? FontAwesomeSolid.CHECK : FontAwesomeSolid.TIMES));
        return label;
    }

    private HBox offers(Arcade arcade, Career career) {
        HBox row = new HBox();
        row.getStyleClass().add("goals");
        if (outing.isLogged()) {
            row.getChildren()
                    .add(Buttons.plain(
                            "runner.newCourse",
                            FontAwesomeSolid.DICE,
                            () -> arcade.show(new RunnerScreen(arcade, Outing.newEndless()))));
        }
        if (career.canHire()) {
            row.getChildren().add(Adventure.campButton(arcade, career));
        }
        row.getChildren().forEach(button -> button.getStyleClass().add("small"));
        return row;
    }
}
