package snapjaw.games.runner.model;

import java.util.ArrayList;
import java.util.List;
import snapjaw.core.Vec;

/** A figure in the bonus sky: {@code o} is a coin and {@code J} a big jelly. */
enum Constellation {
    HEART("""
            .oo.oo.
            o..o..o
            o..J..o
            .o...o.
            ..o.o..
            ...o...
            """),
    WAVE("""
            ..oJo........
            .o...o.......
            o.....o.....o
            .......o...o.
            ........oJo..
            """),
    STAR("""
            ...o...
            ..o.o..
            oo...oo
            .o.J.o.
            .o.o.o.
            oo...oo
            """),
    FISH("""
            o...ooo..
            oo.o...o.
            o.o..J..o
            oo.o...o.
            o...ooo..
            """),
    ARROW("""
            ......o..
            .......o.
            oooooJ..o
            .......o.
            ......o..
            """),
    SMILE("""
            ..J...J..
            .........
            o.......o
            oo.....oo
            .ooooooo.
            """),
    CROWN("""
            o...J...o
            oo.o.o.oo
            o.o...o.o
            o.......o
            .ooooooo.
            """),
    PINEAPPLE("""
            o.o.o
            .ooo.
            .o.o.
            o.J.o
            o...o
            .ooo.
            """),
    JAWS("""
            ..J.........
            ooooooooooo.
            .o.o.o.o.o..
            ............
            ..o.o.o.o...
            """);

    /** Units between neighbours. */
    private static final double SPACING = 44;

    private final String picture;

    Constellation(String picture) {
        this.picture = picture;
    }

    /** Its treats, from left to right. */
    List<Pickup> around(Vec centre) {
        List<String> rows = picture.lines().toList();
        int columns = rows.getFirst().length();
        List<Pickup> treats = new ArrayList<>();
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < rows.size(); row++) {
                char mark = rows.get(row).charAt(column);
                Vec offset = new Vec(column - (columns - 1) / 2.0, (rows.size() - 1) / 2.0 - row).times(SPACING);
                if (mark != '.') {
                    treats.add(new Pickup(mark == 'J' ? Treat.BIG_JELLY : Treat.COIN, centre.plus(offset)));
                }
            }
        }
        return treats;
    }
}
