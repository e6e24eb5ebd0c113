package snapjaw.games.slide.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import snapjaw.games.slide.model.Attempt;
import snapjaw.ui.Labels;
import snapjaw.ui.Motion;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;
import snapjaw.ui.art.ArtView;

/** The stars that the attempt can still earn, and how many moves they allow. */
final class StarMeter {
    private static final double STAR = 34;

    private final List<ArtView> stars;
    private final Label terms = Labels.paragraph("", "caption");
    private final HBox node = new HBox();
    private int lit = Attempt.MOST_STARS;
    private int limit = -1;

    StarMeter(Art art) {
        stars = Stream.generate(() -> art.view("ui/star", STAR, STAR))
                .limit(Attempt.MOST_STARS)
                .toList();
        terms.setId("starTerms");
        node.getChildren().addAll(stars);
        node.getChildren().add(terms);
        node.getStyleClass().add("star-meter");
    }

    Node node() {
        return node;
    }

    /** Runs every frame, so it does nothing unless there is a change. */
    void show(Attempt attempt, Optional<Par> par) {
        int earned = attempt.stars(par.map(Par::moves).orElse(attempt.slides()));
        int allowed = par.filter(known -> earned > 1)
                .map(known -> Attempt.mostSlidesFor(earned, known.moves()))
                .orElse(0);
        if (earned == lit && allowed == limit) {
            return;
        }
        for (int star = 0; star < stars.size(); star++) {
            if (star < earned != star < lit) {
                stars.get(star).show(star < earned ? "ui/star" : "ui/star-empty");
                Motion.pop(stars.get(star), 0.4).play();
            }
        }
        lit = earned;
        limit = allowed;
        node.setAccessibleText(Text.of("ui.stars", earned));
        terms.setText(earned > 1 ? within(allowed) : Text.of("slide.stars." + earned));
    }

    private static String within(int moves) {
        return moves == 0 ? "" : Text.of("slide.stars.within", moves);
    }
}
