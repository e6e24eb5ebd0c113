package snapjaw.games.jelly.view.adventure;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import snapjaw.games.jelly.model.course.Adventure;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.Ease;

/** The fruit and the berries collected so far. Each swells for a moment as it is picked. */
final class Tally {
    private static final double UNPICKED_OPACITY = 0.35;

    /** A picture that stands for a count. */
    private static final class Token {
        private final Node picture;
        private final double swell;
        private final int swellTicks;
        private int count = -1;
        private int ticksLeft;

        Token(Node picture, double swell, int swellTicks) {
            this.picture = picture;
            this.swell = swell;
            this.swellTicks = swellTicks;
        }

        /** Returns whether the count has changed. The first count was reached before this view, and makes no stir. */
        boolean show(int now) {
            boolean changed = now != count;
            ticksLeft = changed && count >= 0 ? swellTicks : Math.max(0, ticksLeft - 1);
            count = now;
            double size = 1 + swell * Math.sin(Math.PI * Ease.OUT.at(1 - (double) ticksLeft / swellTicks));
            picture.setScaleX(size);
            picture.setScaleY(size);
            return changed;
        }
    }

    private final Adventure adventure;
    private final HBox row = new HBox();
    private final List<Token> fruits;
    private final Token berry;
    private final Label berries = Labels.of("", "berries");

    Tally(Art art, Adventure adventure) {
        this.adventure = adventure;
        fruits = Prizes.FRUITS.stream()
                .map(fruit -> new Token(art.view("jelly/gadgets/" + fruit, 40, 40), 0.8, 40))
                .toList();
        berry = new Token(art.view("jelly/gadgets/berry", 30, 30), 0.35, 12);
        berries.setId("jelly-berries");
        berries.setGraphic(berry.picture);
        row.getStyleClass().addAll("pill", "fruit-tally");
        fruits.forEach(fruit -> row.getChildren().add(fruit.picture));
        if (!adventure.course().berries().isEmpty()) {
            row.getChildren().add(berries);
        }
    }

    Node node() {
        return row;
    }

    void tick() {
        for (int i = 0; i < fruits.size(); i++) {
            fruits.get(i).show(adventure.isEaten(i) ? 1 : 0);
            fruits.get(i).picture.setOpacity(adventure.isEaten(i) ? 1 : UNPICKED_OPACITY);
        }
        if (berry.show(adventure.berryCount())) {
            berries.setText(Text.of(
                    "ui.fraction",
                    adventure.berryCount(),
                    adventure.course().berries().size()));
        }
    }
}
