package snapjaw.games.rope.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Action;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.store.Settings;
import snapjaw.ui.Arcade;

/** What the player does to the level with mouse and keys, gathered between two ticks. */
final class Player {
    private final List<Action> pending = new ArrayList<>();
    private final Settings settings;
    private final Pointer pointer;
    private final KeyPlay keyPlay;

    Player(Arcade arcade, RopeLevel level) {
        settings = arcade.store().settings();
        pointer = new Pointer(level, arcade.audio(), this::act);
        keyPlay = new KeyPlay(level, this::act);
    }

    /** Of several drags of one toy between two ticks only the last counts, and a rope is cut once. */
    void act(Action action) {
        pending.removeIf(action::sameTarget);
        pending.add(action);
    }

    /** Call once a tick. */
    List<Action> take() {
        pointer.tick();
        List<Action> taken = List.copyOf(pending);
        pending.clear();
        return taken;
    }

    /** Keeps the keys on the toys that can be worked, and gives the cursor for what is under the pointer. */
    Cursor follow(Frame frame) {
        if (Options.KEYBOARD.isOn(settings)) {
            keyPlay.follow(frame.scene(), this::hasBound);
        }
        return pointer.cursor(frame);
    }

    /** Whether a key is one of the game's controls. */
    boolean hasBound(KeyCode key) {
        return RopeHelp.CONTROLS.stream()
                .anyMatch(control -> control.keys(settings).contains(key));
    }

    void mouse(MouseEvent event, Vec at, Frame frame) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            pointer.press(frame, at, Options.CLICK_TO_CUT.isOn(settings));
        } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            pointer.release();
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED || event.getEventType() == MouseEvent.MOUSE_MOVED) {
            pointer.drag(frame, at);
        }
    }

    void scroll(Vec at, double notches, Frame frame) {
        pointer.scroll(frame, at, notches);
    }

    /** Tells whether the key worked a toy. */
    boolean press(KeyEvent event, Scene scene) {
        return Options.KEYBOARD.isOn(settings) && !event.isShortcutDown() && keyPlay.press(event.getCode(), scene);
    }

    void release(KeyEvent event, Scene scene) {
        keyPlay.release(event.getCode(), scene);
    }

    void releaseAll(Scene scene) {
        pointer.release();
        keyPlay.releaseAll(scene);
    }

    /** Lets go of any slider or winch, and forgets what has not yet been played. */
    void letGo() {
        pending.clear();
        pointer.letGo();
        keyPlay.letGo();
    }

    void draw(Easel easel, Frame frame) {
        if (Options.KEYBOARD.isOn(settings) && !frame.scene().outcome().isOver()) {
            keyPlay.draw(easel, frame);
        }
        pointer.draw(easel, frame, Options.CLICK_TO_CUT.isOn(settings));
    }
}
