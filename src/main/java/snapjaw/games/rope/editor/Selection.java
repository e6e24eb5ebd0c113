package snapjaw.games.rope.editor;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import snapjaw.core.Require;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Toy;
import snapjaw.ui.Arcade;
import snapjaw.ui.Text;

/** The selected toy, and everything that can be done to it. A change that the level can't take is explained. */
final class Selection implements Inspector.Edited {
    static final int NONE = -1;

    private static final Vec COPY_OFFSET = new Vec(60, 40);

    private final Arcade arcade;
    private final Workbench bench;
    private int index = NONE;
    private @Nullable Grip grip;
    private Vec gripOffset = Vec.ZERO;
    private RopeLevel beforeDrag;

    Selection(Arcade arcade, Workbench bench) {
        this.arcade = arcade;
        this.bench = bench;
        beforeDrag = bench.level();
    }

    /** {@link #NONE} also once undo has taken the toy away. */
    int index() {
        return index < bench.level().toys().size() ? index : NONE;
    }

    Optional<Toy> toy() {
        return index() == NONE
                ? Optional.empty()
                : Optional.of(bench.level().toys().get(index));
    }

    void clear() {
        index = NONE;
        grip = null;
    }

    void cycle(int step) {
        int from = index() == NONE && step < 0 ? 0 : index();
        index = Math.floorMod(from + step, bench.level().toys().size());
    }

    boolean dragging() {
        return grip != null;
    }

    void press(Vec at, boolean snap) {
        Optional<Grip> under = Grip.under(at, bench.level(), index(), snap);
        under.ifPresentOrElse(found -> take(found, found.at().minus(at)), this::clear);
    }

    private void take(Grip found, Vec offset) {
        index = found.toy();
        grip = found;
        gripOffset = offset;
        beforeDrag = bench.level();
    }

    /** Where a toy can't go, such as a track of no length, it stays where it last could. */
    void drag(Vec to) {
        Grip held = grip;
        if (held != null) {
            attempt(() -> Edits.replace(beforeDrag, held.toy(), held.dragged().apply(to.plus(gripOffset))));
        }
    }

    @Override
    public void commit() {
        grip = null;
        bench.commit();
    }

    /** Puts a new toy down, and holds it until the next commit. */
    void place(Stock stock, Vec at, boolean snap) {
        if (edit(() -> stock.addTo(bench.level(), Grip.snapped(at, snap)))) {
            take(Grip.body(bench.level(), bench.level().toys().size() - 1, snap), Vec.ZERO);
            arcade.audio().play("rope/place");
        }
    }

    @Override
    public void change(UnaryOperator<Toy> change) {
        toy().ifPresent(toy -> edit(() -> Edits.replace(bench.level(), index, change.apply(toy))));
    }

    @Override
    public void duplicate() {
        toy().ifPresent(toy -> {
            Toy copy = toy instanceof Toy.Hangable ? Fields.with(toy, Map.of("id", Edits.freeId(bench.level()))) : toy;
            if (edit(() -> Edits.add(bench.level(), Edits.movedTo(copy, toy.at().plus(COPY_OFFSET))))) {
                index = bench.level().toys().size() - 1;
                commit();
            }
        });
    }

    @Override
    public void delete() {
        if (index() != NONE && edit(() -> Edits.remove(bench.level(), index))) {
            arcade.audio().play("rope/pop");
            clear();
            commit();
        }
    }

    private boolean edit(Supplier<RopeLevel> edit) {
        Optional<String> refusal = attempt(edit);
        refusal.ifPresent(arcade::toast);
        return refusal.isEmpty();
    }

    /** Shows the edited level, or returns why there can be none. */
    private Optional<String> attempt(Supplier<RopeLevel> edit) {
        try {
            bench.preview(edit.get());
            return Optional.empty();
        } catch (Require.BadFieldException refusal) {
            return Optional.of(
                    refusal.field().equals("toys")
                            ? Text.of("rope.editor.refused", Field.MAX_FRUITS, Field.MAX_STARS, Field.MAX_TOYS)
                            : Text.of(refusal));
        }
    }
}
