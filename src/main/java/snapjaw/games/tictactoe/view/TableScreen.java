package snapjaw.games.tictactoe.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import snapjaw.core.Ids;
import snapjaw.games.tictactoe.bout.Setup;
import snapjaw.games.tictactoe.bout.Shelf;
import snapjaw.games.tictactoe.model.Match;
import snapjaw.games.tictactoe.model.Position;
import snapjaw.games.tictactoe.model.Side;
import snapjaw.games.tictactoe.model.Transcript;
import snapjaw.games.tictactoe.model.Variant;
import snapjaw.games.tictactoe.solver.Tutor;
import snapjaw.games.tictactoe.view.arena.Arena;
import snapjaw.games.tictactoe.view.arena.Motif;
import snapjaw.ui.Arcade;
import snapjaw.ui.Buttons;
import snapjaw.ui.Labels;
import snapjaw.ui.Pasteboard;
import snapjaw.ui.RunView;
import snapjaw.ui.Text;
import snapjaw.ui.Ticker;
import snapjaw.ui.art.Sprites;
import snapjaw.ui.play.Control;
import snapjaw.ui.play.Help;
import snapjaw.ui.play.PlayScreen;
import snapjaw.ui.scores.ScoreWindow;

/** What play, review and puzzles share: the arena, the desk round it, the status line and the common keys. */
abstract class TableScreen extends PlayScreen {
    protected final Arena arena;
    protected final Desk desk;
    protected final BoardInput input;
    protected final Shelf shelf;

    private final Label status = Labels.of("", "pill", "status");
    private final Label heading = Labels.of("", "pill", "board-name");
    private final Map<Control, Runnable> actions = new LinkedHashMap<>();
    private final Ticker ticker;
    private boolean onStage;

    TableScreen(Arcade arcade, Setup setup, Match match) {
        this(
                arcade,
                setup,
                match,
                new Switch("tictactoe.moves", !setup.variant().equals(Variant.CLASSIC)));
    }

    TableScreen(Arcade arcade, Setup setup, Match match, Switch moveList) {
        super(arcade, Shelf.GAME);
        shelf = new Shelf(arcade.store());
        arena = new Arena(new RunView.Host(arcade, this, new Sprites(arcade.art(), this::resized)), setup, match);
        desk = new Desk(arcade, this, moveList, this::switchTheme);
        input = new BoardInput(arena, this::chosen);
        ticker = Ticker.fixed(arcade.window(), this::tick, arena::paintIfDue);
        setBackdrop(arena.backdrop());
        table.getChildren().addAll(arena.node(), desk.node());
        status.setId("status");
        hudLeft.getChildren().addAll(Desk.tool("tictactoe.exit", FontAwesomeSolid.DOOR_OPEN, this::quit), heading);
        hudCentre.getChildren().add(status);
        hudRight.getChildren()
                .addAll(
                        Buttons.hud("tictactoe.numbers.toggle", FontAwesomeSolid.LIST_OL, this::toggleNumbers),
                        Buttons.hud("tictactoe.moves.toggle", FontAwesomeSolid.SCROLL, desk::toggleMoves));
        bind(Controls.LEFT, () -> input.step(-1, 0));
        bind(Controls.RIGHT, () -> input.step(1, 0));
        bind(Controls.UP, () -> input.step(0, -1));
        bind(Controls.DOWN, () -> input.step(0, 1));
        bind(Controls.PLACE, input::place);
        bind(Controls.THEME, this::switchTheme);
        bind(Controls.NOTES, desk::toggleHelp);
        bind(Controls.MOVES, desk::toggleMoves);
        bind(Controls.NUMBERS, this::toggleNumbers);
        bind(Controls.SCORE, () -> ScoreButtons.open(arcade, ScoreWindow.Page.SCORE));
    }

    /** A cell was clicked, or chosen with the keys. It may be taken, and it may be nobody's turn. */
    protected abstract void chosen(int cell);

    /** Brings the status line, the buttons and the move list up to date. */
    protected abstract void refresh();

    /** The game that Copy writes out. */
    protected abstract Transcript transcript();

    /** What puts move numbers on the pieces. */
    protected Switch numbering() {
        return new Switch("tictactoe.numbers", false);
    }

    /** Shows a game in the move list, with the last of its first {@code played} moves marked, and on the pieces. */
    protected final void listMoves(Transcript game, int played) {
        desk.moves().show(arena, game, played);
        arena.board().number(numbering().isOn(arcade.store().settings()) ? game.cells() : List.of());
    }

    private void toggleNumbers() {
        numbering().flip(arcade.store().settings());
        refresh();
    }

    protected void tick() {
        arena.tick();
    }

    protected final void bind(Control control, Runnable action) {
        actions.put(control, action);
    }

    protected final void setStatus(String words) {
        status.setText(words);
    }

    /** Names the game at the top, and gives the help panel its rules. */
    protected final void introduce(String title) {
        Variant variant = arena.setup().variant();
        String rules = variant.equals(Variant.CLASSIC) ? "classic" : Ids.of(variant.rule());
        String first = arena.motif().pieceName(arena.setup(), Side.FIRST);
        heading.setText(title);
        desk.setRules(new Desk.Lesson(
                Text.of("tictactoe.rules." + rules, variant.line(), first), leftPiece(), variant.line()));
    }

    /** The picture of the left player's piece. */
    protected final String leftPiece() {
        return arena.motif().pieceArt(arena.setup(), arena.leftSide());
    }

    /** Whether the side to move may take a cell. If not, says why, unless that is plain to see. */
    protected final boolean allows(int cell) {
        Position position = arena.board().position();
        if (position.isLegal(cell)) {
            return true;
        }
        arcade.audio().play("tictactoe/refuse");
        if (position.isEmpty(cell) && position.isForbidden(cell)) {
            arcade.toast(Text.of("tictactoe.forbidden"));
        } else if (position.isEmpty(cell)) {
            // A toast would lie over the bottom boards, one of which may be the lit one.
            arena.seatToAct().say(Text.of("tictactoe.wrongBoard"));
        }
        return false;
    }

    /** Lights a move, ready for the keys to play, and has the player's character say what it is good for. */
    protected final void advise(Tutor.Advice advice) {
        arena.board().showHint(advice.cell());
        input.moveCursorTo(advice.cell());
        arena.seatToAct().say(Text.of("tictactoe.motive." + Ids.of(advice.motive())));
        arcade.audio().play("tictactoe/hint");
    }

    protected final void copy() {
        Pasteboard.copy(transcript().format());
        arcade.toast(Text.of("tictactoe.copied"));
    }

    private void switchTheme() {
        arena.setMotif(Motif.toggle(arcade.store().settings()));
        setBackdrop(arena.backdrop());
        refresh();
    }

    @Override
    protected void load() {
        arena.load();
    }

    @Override
    protected void shown() {
        super.shown();
        onStage = true;
        refresh();
        desk.focus();
        resized();
        ticker.setRunning(true);
    }

    @Override
    protected void hidden() {
        onStage = false;
        ticker.setRunning(false);
    }

    @Override
    protected void coverChanged() {
        ticker.setRunning(onStage && !isPaused());
    }

    @Override
    protected void resized() {
        if (onStage) {
            arena.paint();
        }
    }

    @Override
    protected Help help() {
        return Controls.help(arena.setup().variant());
    }

    @Override
    protected void keyPressed(KeyEvent event) {
        Optional<Runnable> action = actions.entrySet().stream()
                .filter(binding -> matches(binding.getKey(), event))
                .map(Map.Entry::getValue)
                .findFirst();
        if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
            copy();
        } else if (action.isPresent()) {
            event.consume();
            action.get().run();
        } else if (event.getCode().isDigitKey()) {
            input.digit(event.getCode());
        } else {
            super.keyPressed(event);
        }
    }
}
