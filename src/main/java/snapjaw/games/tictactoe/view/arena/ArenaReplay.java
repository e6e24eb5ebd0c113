package snapjaw.games.tictactoe.view.arena;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import snapjaw.core.Run;
import snapjaw.core.Turns;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Move;
import snapjaw.ui.Comfort;
import snapjaw.ui.RunView;
import snapjaw.ui.Viewport;
import snapjaw.ui.art.Sprite;

/** A recorded game, shown in the arena that it was played in. */
public final class ArenaReplay implements RunView<Turns.Input, Move> {
    private final Host host;
    private final Turns<Match, Move> game;
    private final Arena arena;

    public ArenaReplay(Host host, Run<Setup, Turns.Input, Move, Turns<Match, Move>> run) {
        this.host = host;
        game = run.simulation();
        arena = new Arena(host, run.level(), game.state());
    }

    @Override
    public void load() {
        arena.load();
        backdrop();
    }

    @Override
    public void ticked(Turns.Input input, List<Move> moves) {
        if (!moves.isEmpty()) {
            arena.show(game.state());
        }
        arena.tick();
    }

    @Override
    public void draw(GraphicsContext g, double blend) {
        Rectangle2D area = host.arcade().viewport().visible();
        double cover = Math.max(area.getWidth() / Viewport.WIDTH, area.getHeight() / Viewport.HEIGHT);
        if (cover == 1) {
            backdrop().draw(g, 0, 0);
        } else {
            backdrop().draw(g, Viewport.WIDTH * (1 - cover) / 2, Viewport.HEIGHT * (1 - cover) / 2, 0, cover, cover);
        }
        Comfort.veilScenery(g, area);
        arena.paint();
    }

    private Sprite backdrop() {
        return host.sprites().get(arena.backdrop());
    }

    @Override
    public List<Node> nodes() {
        return List.of(arena.node());
    }
}
