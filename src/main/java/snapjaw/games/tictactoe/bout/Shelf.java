package snapjaw.games.tictactoe.bout;

import java.util.Optional;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.store.Store;

/** What this game keeps in the store between runs. */
public record Shelf(Store store) {
    public static final String GAME = "tictactoe";

    private static final String SETUP = "setup";
    private static final String CROWNS = "crowns";
    private static final String UNFINISHED = "unfinished.";

    /** Empty unless the player typed another name than their own, so that a renamed player keeps their results. */
    private static final String TYPED_NAME = "tictactoe.name";

    /** The last choices made; at first, the classic board against Normal. */
    public Setup setup() {
        String typed = store.settings().text(TYPED_NAME, "");
        String name = typed.isEmpty() ? store.playerName() : typed;
        return store.saves()
                .load(GAME, SETUP, Setup.class)
                .map(last -> last.between(new Contender(name, last.left().animal()), last.right()))
                .orElseGet(() ->
                        Setup.of(Variant.CLASSIC, new Contender(name, Animal.OTTER), Animal.FROG.asComputer(), true));
    }

    public void remember(Setup setup) {
        String name = setup.left().name();
        store.settings().put(TYPED_NAME, name.equals(store.playerName()) ? "" : name);
        store.saves().save(GAME, SETUP, setup);
    }

    /** Each board has a slot of its own, so a quick game on one never costs a long one on another. */
    public Optional<Bout> unfinished(Variant variant) {
        return store.saves()
                .load(GAME, UNFINISHED + variant.id(), Bout.Saved.class)
                .map(Bout::resume);
    }

    /** Follows a move or an undo: stores the game, or clears its slot if there is nothing left to come back to. */
    public void keep(Bout bout) {
        if (bout.isUnderWay()) {
            keepIfUnderWay(bout);
        } else {
            store.saves().delete(GAME, UNFINISHED + bout.setup().board());
        }
    }

    /** Never clears the slot, so that merely opening a new game costs no old one. */
    public void keepIfUnderWay(Bout bout) {
        if (bout.isUnderWay()) {
            store.saves().save(GAME, UNFINISHED + bout.setup().board(), bout.saved());
        }
    }

    public Crowns crowns() {
        return store.saves().load(GAME, CROWNS, Crowns.class).orElse(Crowns.NONE);
    }

    /** Returns whether the crown is a new one. */
    public boolean award(Crowns.Crown crown) {
        Crowns before = crowns();
        store.saves().save(GAME, CROWNS, before.with(crown));
        return !before.crowns().contains(crown);
    }
}
