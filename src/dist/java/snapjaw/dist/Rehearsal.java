package snapjaw.dist;

import java.nio.file.Path;
import snapjaw.Games;
import snapjaw.shell.Launch;

/** Opens the lobby once without a display, so that the build learns which classes a start needs. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        System.exit(new Launch(Games.all()).photographing(Path.of(args[0]), 1).run());
    }
}
