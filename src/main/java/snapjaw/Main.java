package snapjaw;

import snapjaw.cli.Cli;
import snapjaw.core.BadInputException;
import snapjaw.shell.Launch;

/** The entry point. It doesn't extend {@code Application}, so that commands run without a display. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Art is rasterised with Java 2D, which must not open a second window system beside JavaFX.
        System.setProperty("java.awt.headless", "true");
        // The default of 4096 pixels is too small for a canvas across a 5K display.
        System.setProperty("prism.maxTextureSize", "16384");
        try {
            // The lobby has no options to parse, and opens sooner without a parser.
            System.exit(
                    args.length == 0
                            ? new Launch(Games.all()).run()
                            : Cli.of(Games.all()).execute(args));
        } catch (BadInputException problem) {
            System.err.println("snapjaw: " + problem.getMessage());
            System.exit(1);
        }
    }
}
