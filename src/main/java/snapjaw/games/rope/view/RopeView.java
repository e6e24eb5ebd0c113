package snapjaw.games.rope.view;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Run;
import snapjaw.core.Vec;
import snapjaw.games.rope.model.Field;
import snapjaw.games.rope.model.RopeEvent;
import snapjaw.games.rope.model.RopeInput;
import snapjaw.games.rope.model.RopeLevel;
import snapjaw.games.rope.model.RopeWorld;
import snapjaw.games.rope.model.Scene;
import snapjaw.games.rope.model.cord.Film;
import snapjaw.games.rope.model.cord.Frame;
import snapjaw.games.rope.view.look.Easel;
import snapjaw.games.rope.view.look.Moment;
import snapjaw.games.rope.view.look.Picture;
import snapjaw.shell.lobby.Host;
import snapjaw.ui.RunView;

/** How an attempt looks and sounds. It keeps every frame, so it can also run backwards. */
public final class RopeView implements RunView<RopeInput, RopeEvent> {
    private final Host host;
    private final Picture picture;
    private final Effects effects;
    private final Film film;
    private Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> run;
    private Frame drawnFrom;
    private int ticksShown;

    public RopeView(Host host, Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> run) {
        this.host = host;
        this.run = run;
        Scene first = run.simulation().scene();
        picture = new Picture(run.level(), first);
        effects = new Effects(host.arcade().audio());
        film = new Film(first);
        drawnFrom = film.current();
        ticksShown = first.tick();
    }

    @Override
    public void load() {
        Picture.load(host.sprites(), run.level().scenery());
    }

    @Override
    public void ticked(RopeInput input, List<RopeEvent> events) {
        idle();
        film.record(run.simulation().scene());
        Murmurs.play(host.arcade().audio(), run.level(), drawnFrom.scene(), frame().scene());
        for (RopeEvent event : events) {
            effects.show(event);
            if (event instanceof RopeEvent.Splashed) {
                picture.splash(event.at(), seconds(0));
            }
        }
    }

    /** Lets a tick pass in which the rules stand still, though the crocodile goes on breathing. */
    void idle() {
        drawnFrom = film.current();
        ticksShown++;
        picture.tick(frame().scene());
        picture.sound().ifPresent(host.arcade().audio()::play);
        effects.tick(frame().scene());
    }

    /** Shows an earlier frame, as far back as there are any. The run stays where it is. */
    void back(int ticks) {
        idle();
        for (int i = 0; i < ticks; i++) {
            film.back();
        }
    }

    /** Carries on with a run that has been brought back to the frame on show. */
    void follow(Run<RopeLevel, RopeInput, RopeEvent, RopeWorld> rewound) {
        run = rewound;
    }

    void touch(Vec at) {
        picture.tickle(at);
    }

    void playEntrance(boolean playing) {
        picture.entrance().setPlaying(playing);
    }

    List<Scene> scenes() {
        return film.scenes();
    }

    Frame frame() {
        return film.current();
    }

    Easel easel(GraphicsContext g, double blend) {
        return new Easel(
                g, host.sprites(), seconds(blend), host.arcade().comfort().reducedMotion());
    }

    void drawCrocodileApart(GraphicsContext g, double blend) {
        picture.drawCrocodileApart(easel(g, blend), frame().scene());
    }

    private double seconds(double blend) {
        return (ticksShown + blend) * Field.TICK;
    }

    @Override
    public void draw(GraphicsContext g, double blend) {
        Easel easel = easel(g, blend);
        Moment moment = new Moment(drawnFrom, frame(), blend);
        easel.within(
                new Vec(0, easel.calm() ? 0 : effects.dip(blend)),
                0,
                () -> picture.draw(easel, moment, host.arcade().viewport().visible()));
        effects.draw(easel, blend);
    }
}
