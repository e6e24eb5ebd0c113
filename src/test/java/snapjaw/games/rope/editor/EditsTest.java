package snapjaw.games.rope.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import snapjaw.core.Vec;
import snapjaw.files.Json;
import snapjaw.games.rope.model.Crocodile;
import snapjaw.games.rope.model.Fruit;
import snapjaw.games.rope.model.Rope;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Toy;

class EditsTest {
    private static final RopeLevel START = Edits.starter("Test");

    @Test
    void theShelfHasEveryToyButTheCrocodile() {
        List<Class<?>> made = Stream.of(Stock.values())
                .<Class<?>>map(stock ->
                        stock.addTo(START, new Vec(300, 200)).toys().getLast().getClass())
                .toList();

        assertThat(Toy.class.getPermittedSubclasses())
                .filteredOn(kind -> !made.contains(kind))
                .containsExactly(Crocodile.class);
    }

    @Property(tries = 300, seed = "1")
    void anyToyCanBePlacedMovedTurnedAndRemovedAnywhere(
            @ForAll Stock stock, @ForAll short x, @ForAll short y, @ForAll byte degrees) {
        RopeLevel placed = stock.addTo(START, new Vec(x % 1500, y % 900));
        int index = placed.toys().size() - 1;
        Toy moved = Edits.turned(Edits.movedTo(placed.toys().get(index), new Vec(500, 300)), degrees);
        RopeLevel edited = Edits.replace(placed, index, moved);

        assertThat(edited.toys().get(index).at()).isEqualTo(new Vec(500, 300));
        assertThat(Grip.under(new Vec(500, 295), edited, Selection.NONE, false).map(Grip::toy))
                .contains(index);
        assertThat(Json.parse(Json.bytes(edited), "level", RopeLevel.class)).isEqualTo(edited);
        assertThat(Edits.remove(edited, index).toys()).isEqualTo(placed.toys().subList(0, index));
    }

    @Test
    void aRopeKeepsItsSlackWhenItsFruitMoves() {
        RopeLevel moved = Edits.replace(START, 1, new Fruit("a", new Vec(640, 380)));

        assertThat(moved.all(Rope.class).getFirst().length()).isEqualTo(260);
    }

    @Test
    void aFruitTakesItsRopesAlongButTheLastOneStays() {
        RopeLevel two = Stock.FRUIT.addTo(START, new Vec(200, 200));

        assertThat(Edits.remove(two, 1).all(Rope.class)).isEmpty();
        assertThatThrownBy(() -> Edits.remove(START, 1)).hasMessageContaining("1 to 4 fruits");
    }

    @Test
    void aKnotTiesItsRopeToTheFruitThatItIsDraggedTo() {
        RopeLevel two = Stock.FRUIT.addTo(START, new Vec(340, 120));
        Grip knot = Grip.knobs(two, 2, true).getFirst();

        assertThat(Edits.replace(two, 2, knot.dragged().apply(new Vec(360, 150)))
                        .toys()
                        .get(2))
                .isEqualTo(new Rope(new Vec(640, 120), "b", 300));
    }
}
