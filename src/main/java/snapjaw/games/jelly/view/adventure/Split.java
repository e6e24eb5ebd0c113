package snapjaw.games.jelly.view.adventure;

import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import snapjaw.core.FixedStep;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.games.jelly.model.gadgets.Checkpoint;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** At each new flower, says how far along the course it is, and how the run stands against the ghost's. */
final class Split {
    private static final int SHOWN_TICKS = 3 * FixedStep.TICKS_PER_SECOND;
    /** A smaller gap would read as 0.0 s. */
    private static final int NECK_AND_NECK_TICKS = 6;

    private final Adventure adventure;
    private final Label label = Labels.of("", "pill", "split");
    private final Notice notice = new Notice(label);
    private int reached;
    private int ticksLeft;

    Split(Art art, Adventure adventure) {
        this.adventure = adventure;
        reached = adventure.flowersReached();
        label.setId("jelly-split");
        label.setGraphic(art.view("jelly/gadgets/bloom", 30, 44));
        StackPane.setAlignment(label, Pos.TOP_LEFT);
        StackPane.setMargin(label, Hud.BELOW_THE_BAR);
    }

    Node node() {
        return label;
    }

    void tick(Optional<Adventure> ghost) {
        if (adventure.flowersReached() > reached) {
            reached = adventure.flowersReached();
            String place = Text.of(
                    "jelly.split",
                    reached,
                    adventure.site().all(Checkpoint.class).size());
            label.setText(ghost.flatMap(rival -> standing(adventure, rival))
                    .map(standing -> place + "\n" + standing)
                    .orElse(place));
            notice.restart();
            ticksLeft = SHOWN_TICKS;
        }
        ticksLeft = Math.max(0, ticksLeft - 1);
        notice.tick(ticksLeft > 0);
    }

    /** The ghost runs in step with the player, so a lead has no figure yet. Nothing is said of a flower that it missed. */
    static Optional<String> standing(Adventure player, Adventure ghost) {
        return player.lastFlower().flatMap(flower -> {
            OptionalInt theirs = ghost.arrivalAt(flower.at());
            if (theirs.isEmpty()) {
                boolean leads = ghost.flowersReached() < player.flowersReached()
                        && !ghost.outcome().isOver();
                return leads ? Optional.of(Text.of("jelly.split.ahead")) : Optional.empty();
            }
            int gap = flower.reachedAt().orElseThrow() - theirs.getAsInt();
            return Optional.of(
                    gap < NECK_AND_NECK_TICKS
                            ? Text.of("jelly.split.level")
                            : Text.of("jelly.split.behind", gap * FixedStep.TICK_SECONDS));
        });
    }
}
