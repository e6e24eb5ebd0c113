package snapjaw.ui.play;

import javafx.animation.AnimationTimer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.FixedStep;
import snapjaw.core.Vec;
import snapjaw.ui.Arcade;
import snapjaw.ui.Labels;
import snapjaw.ui.RunView;
import snapjaw.ui.Text;
import snapjaw.ui.art.Sprites;

/** A game that ticks 60 times a second and draws on a canvas. A pause is the absence of ticks. */
public abstract class RealTimeScreen extends PlayScreen {
    protected final Keys keys;
    protected final Sprites sprites;

    private final Canvas canvas = new Canvas();
    private final FixedStep clock = new FixedStep();
    private final AnimationTimer loop = new AnimationTimer() {
        @Override
        public void handle(long now) {
            for (int ticks = clock.ticksAt(now, speed()); ticks > 0 && onStage && !isPaused(); ticks--) {
                step();
            }
            redraw();
        }
    };
    private boolean onStage;

    @SuppressWarnings("this-escape") // The callback does nothing until the screen is on stage.
    protected RealTimeScreen(Arcade arcade, String gameId) {
        super(arcade, gameId);
        keys = new Keys(arcade.store().settings());
        sprites = new Sprites(arcade.art(), () -> redraw());
        underlay.getChildren().add(canvas);
    }

    /** Advances the game by one tick. Everything that moves, effects included, moves here. */
    protected abstract void tick();

    /**
     * Paints the whole of {@code arcade.viewport().visible()}, in stage coordinates.
     *
     * @param blend how far to draw from the previous tick (0) towards the latest (1)
     */
    protected abstract void draw(GraphicsContext g, double blend);

    /** Whether nothing moves, so that no frames are needed. Call {@link #coverChanged} when the answer changes. */
    protected boolean isStill() {
        return false;
    }

    /** Game seconds to one real second. */
    protected double speed() {
        return arcade.comfort().speed();
    }

    @Override
    public boolean isSlowed() {
        return speed() < 1;
    }

    /** What a {@link RunView} on this screen draws with. */
    protected final RunView.Host host() {
        return new RunView.Host(arcade, this, sprites);
    }

    /** Gets the presses that no layer above took, with their drags and releases, and plain movement. */
    protected void pointer(MouseEvent event, Vec onStageAt) {}

    /** Forget any button or drag that is held: a card has taken over, and the release may never arrive. */
    protected void pointerLost() {}

    @Override
    protected void shown() {
        super.shown();
        if (isSlowed()) {
            hudRight.getChildren().addFirst(speedTag());
        }
        canvas.addEventHandler(MouseEvent.ANY, event -> {
            if (!isCovered()) {
                pointer(event, arcade.viewport().toStage(event.getSceneX(), event.getSceneY()));
            }
        });
        onStage = true;
        coverChanged();
        redraw();
    }

    /** The setting outlasts a run of the arcade, and a player who has forgotten it would set no more records. */
    private Group speedTag() {
        Label tag =
                Labels.of(Text.of("ui.slowed", Math.round(100 * arcade.comfort().speed())), "pill", "slowed");
        tag.setGraphic(new FontIcon(FontAwesomeSolid.TACHOMETER_ALT));
        // Under the buttons, since a game's own HUD may reach up to them.
        Group hanging = new Group(tag);
        hanging.setManaged(false);
        hanging.setMouseTransparent(true);
        return hanging;
    }

    @Override
    protected void hidden() {
        onStage = false;
        loop.stop();
    }

    @Override
    protected void coverChanged() {
        keys.releaseAll();
        pointerLost();
        clock.pause();
        if (onStage && !isPaused() && !isStill()) {
            loop.start();
        } else {
            loop.stop();
        }
    }

    @Override
    protected void focusLost() {
        pause();
    }

    @Override
    protected void resized() {
        redraw();
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        keys.press(event.getCode());
        if (help().controls().stream().anyMatch(control -> matches(control, event))) {
            event.consume();
        } else {
            super.keyPressed(event);
        }
    }

    @Override
    protected void keyReleased(KeyEvent event) {
        keys.release(event.getCode());
    }

    /** Runs the ticks at once and then holds still, so that the same call always gives the same picture. */
    @Override
    public void advance(Duration time, Runnable done) {
        for (long ticks = Math.round(time.toSeconds() * FixedStep.TICKS_PER_SECOND); ticks > 0 && onStage; ticks--) {
            step();
        }
        redraw();
        loop.stop();
        done.run();
    }

    private void step() {
        tick();
        keys.endTick();
    }

    protected final void redraw() {
        if (!onStage) {
            return;
        }
        Rectangle2D area = arcade.viewport().visible();
        double scale = arcade.viewport().scale();
        canvas.setWidth(Math.ceil(area.getWidth() * scale - 1e-6));
        canvas.setHeight(Math.ceil(area.getHeight() * scale - 1e-6));
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.save();
        g.setTransform(scale, 0, 0, scale, -area.getMinX() * scale, -area.getMinY() * scale);
        draw(g, clock.blend());
        g.restore();
    }
}
