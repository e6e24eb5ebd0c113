package snapjaw.games.rope.view;

import java.util.Optional;
import javafx.util.Duration;
import snapjaw.core.FixedStep;
import snapjaw.core.Outcome;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.Scenery;
import snapjaw.store.Result;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.play.PlayScreen;
import snapjaw.ui.play.ResultCard;

/** What follows a win or a loss: the record, the big words, and then a card or the next try. */
final class Ending {
    private static final int SECOND = Field.TICKS_PER_SECOND;
    private static final int CARD_TICKS = 80;
    private static final int NEXT_ROUND_TICKS = 2 * SECOND;
    private static final int RETRY_TICKS = 5 * SECOND / 2;

    private final Arcade arcade;
    private final PlayScreen screen;
    private final Round round;
    private final Cameo cameo;
    private Result result;
    private boolean cardShown;
    private long bestBefore;
    private int speedBonus;
    private Optional<Scenery> opened = Optional.empty();

    Ending(Arcade arcade, PlayScreen screen, Round round, Cameo cameo) {
        this.cameo = cameo;
        this.arcade = arcade;
        this.screen = screen;
        this.round = round;
        result = Result.of(screen.name(), round.id(), Outcome.PLAYING);
    }

    /** Call after each tick of an attempt that is over. Tells whether it is time to start again. */
    boolean follow(Attempt attempt) {
        boolean won = attempt.scene().outcome() == Outcome.WON;
        boolean classic = round.kind() == Round.Kind.CLASSIC;
        int ticks = attempt.ticksOver();
        if (ticks == 0) {
            cardShown = false;
            record(attempt);
            if (won && classic) {
                arcade.audio().play("ui/win");
                screen.announce(Text.of("rope.finished"), Duration.seconds(2));
            } else if (!won) {
                screen.announce(Text.of("rope.tryAgain"), Duration.seconds(3));
            }
        } else if (won && !classic && ticks >= CARD_TICKS) {
            showCard();
        }
        if (won) {
            return classic && ticks >= NEXT_ROUND_TICKS;
        }
        return ticks >= (classic ? Fruit.SINKING_TICKS : RETRY_TICKS);
    }

    private void record(Attempt attempt) {
        Scene scene = attempt.scene();
        boolean won = scene.outcome() == Outcome.WON;
        result = Result.of(screen.name(), round.id(), scene.outcome())
                .scoring(won ? scene.score() : 0, won ? scene.stars() : 0)
                .taking(FixedStep.millis(scene.tick()), 0)
                .assistedIf(attempt.assisted());
        speedBonus = scene.score() - RopeWorld.STAR_POINTS * scene.stars();
        if (round.kind() == Round.Kind.RANKED && won) {
            bestBefore =
                    arcade.store().results().best(screen.name(), round.id()).score();
            int starsBefore = Course.stars(arcade.store());
            arcade.record(result, attempt.replay());
            opened = Course.opened(starsBefore, Course.stars(arcade.store()));
        } else if (round.kind() != Round.Kind.TEST) {
            arcade.record(result, attempt.replay());
        }
    }

    private void showCard() {
        if (cardShown) {
            return;
        }
        cardShown = true;
        arcade.audio().play("ui/win");
        ResultCard card = new ResultCard(arcade, screen, Text.of("rope.finished"))
                .stars(result.stars())
                .with(Labels.of(praise(), "rope-praise"))
                .score(result.score())
                .fact(Text.of("rope.time"), Text.of("rope.seconds", result.millis() / 1000.0))
                .fact(Text.of("rope.bonus"), Text.of("rope.bonus.points", speedBonus));
        if (bestBefore > 0) {
            card.fact(Text.of("rope.bestBefore"), Text.of("ui.number", bestBefore));
        }
        card.mark(round.kind() == Round.Kind.RANKED && result.score() > bestBefore, result.assisted());
        opened.ifPresent(
                world -> card.with(Labels.of(Text.of("rope.opened", Course.nameOf(world)), "badge", "rope-opened")));
        round.next().ifPresent(card::next);
        cameo.standBeside(card.show());
    }

    /** A level of the player's own may have fewer than three stars, so what counts is how many were missed. */
    private String praise() {
        return Text.of("rope.praise." + (round.trial().stars() - result.stars()));
    }

    /** Whether a press may cut the ending short: not at once, as the player may still be swiping. */
    static boolean canSkip(Attempt attempt) {
        return attempt.ticksOver() >= SECOND / 2;
    }

    /** Cuts the ending short. Tells whether it is time to start again. */
    boolean skip(Attempt attempt) {
        if (attempt.scene().outcome() != Outcome.WON || round.kind() == Round.Kind.CLASSIC) {
            return true;
        }
        showCard();
        return false;
    }
}
