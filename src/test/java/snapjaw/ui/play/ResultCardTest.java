package snapjaw.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import snapjaw.ui.Arcade;
import snapjaw.ui.WindowTest;

class ResultCardTest extends WindowTest {
    private static final List<String> FIGURES = List.of("1:02:36.40", "21058", "≤ 8958", "12.3");

    @Test
    void longFiguresStayWholeAndWithinTheRoomForTheCard() {
        PlayScreen screen = show(Table::new);
        Node layer = read(() -> {
            ResultCard result = new ResultCard(arcade, screen, "Solved");
            FIGURES.forEach(figure -> result.fact("Tiles a second", figure));
            return result.show().layer();
        });
        Node panel = read(() -> layer.lookup(".card"));
        await(() -> panel.getLayoutX() > 0);
        fx(() -> layer.setStyle("-fx-padding: 0 14 0 684"));
        await(() -> panel.getLayoutX() > 500 && panel.getScaleX() == 1);
        assertThat(read(() -> panel.lookupAll(".text").stream()
                        .map(text -> ((Text) text).getText())
                        .toList()))
                .containsAll(FIGURES);
        Node facts = read(() -> panel.lookup(".facts"));
        assertThat(read(() -> panel.getLayoutBounds().getWidth()))
                .isGreaterThan(read(() -> facts.getLayoutBounds().getWidth()));
        Bounds place = read(() -> panel.localToParent(panel.getLayoutBounds()));
        assertThat(place.getMinX()).isGreaterThan(683);
        assertThat(place.getMaxX())
                .isLessThan(read(() -> layer.getLayoutBounds().getWidth()));
    }

    private static final class Table extends PlayScreen {
        Table(Arcade arcade) {
            super(arcade, "lobby");
        }

        @Override
        protected Help help() {
            return new Help(List.of(), List.of());
        }

        @Override
        protected void retry() {}

        @Override
        protected void quit() {}
    }
}
