package snapjaw.games.rope.editor;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import snapjaw.core.BadInputException;
import snapjaw.core.Require;
import snapjaw.files.Json;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.store.Saves;
import snapjaw.ui.Text;

/** The level being edited, with undo and redo. Every finished change is stored at once, so a crash loses nothing. */
final class Workbench {
    static final String SLOT = "editor";

    private static final int MAX_UNDO = 500;

    /**
     * What is stored.
     *
     * @param file where the level was last saved or opened; empty if nowhere
     * @param unsaved whether it has changed since
     */
    record Draft(int format, RopeLevel level, String file, boolean unsaved) {
        static final int FORMAT = 1;

        Draft {
            Require.format(format, FORMAT);
            Require.present("level", level);
            Require.present("file", file);
        }
    }

    private final Saves saves;
    private final Deque<RopeLevel> earlier = new ArrayDeque<>();
    private final Deque<RopeLevel> later = new ArrayDeque<>();
    private Draft draft;
    private RopeLevel shown;

    /** Starts with the level that was last worked on. One that can't be read stays stored until the next change. */
    Workbench(Saves saves, Consumer<String> complain) {
        this.saves = saves;
        draft = new Draft(Draft.FORMAT, starter(), "", false);
        try {
            draft = saves.load(RopeWorld.ENGINE.game(), SLOT, Draft.class).orElse(draft);
        } catch (BadInputException problem) {
            complain.accept(Text.of(problem));
        }
        shown = draft.level();
    }

    static RopeLevel starter() {
        return Edits.starter(Text.of("rope.editor.untitled"));
    }

    /** The level as it is on show, which in the middle of a drag is ahead of what undo knows. */
    RopeLevel level() {
        return shown;
    }

    void preview(RopeLevel level) {
        shown = level;
    }

    /** Makes everything since the last commit one step of undo. */
    void commit() {
        if (!shown.equals(draft.level())) {
            earlier.addLast(draft.level());
            if (earlier.size() > MAX_UNDO) {
                earlier.removeFirst();
            }
            later.clear();
            keep(shown, draft.file(), true);
        }
    }

    boolean canUndo() {
        return !earlier.isEmpty();
    }

    boolean canRedo() {
        return !later.isEmpty();
    }

    void undo() {
        travel(earlier, later);
    }

    void redo() {
        travel(later, earlier);
    }

    private void travel(Deque<RopeLevel> from, Deque<RopeLevel> to) {
        commit();
        if (!from.isEmpty()) {
            to.addLast(shown);
            keep(from.removeLast(), draft.file(), true);
        }
    }

    /** Takes up another level. Undo still leads back to this one. */
    void load(RopeLevel level, String file) {
        commit();
        preview(level);
        commit();
        keep(level, file, false);
    }

    void save(Path file) {
        commit();
        Json.write(file, shown);
        keep(shown, file.toString(), false);
    }

    String file() {
        return draft.file();
    }

    boolean unsaved() {
        return draft.unsaved() || !shown.equals(draft.level());
    }

    private void keep(RopeLevel level, String file, boolean unsaved) {
        shown = level;
        draft = new Draft(Draft.FORMAT, level, file, unsaved);
        saves.save(RopeWorld.ENGINE.game(), SLOT, draft);
    }
}
