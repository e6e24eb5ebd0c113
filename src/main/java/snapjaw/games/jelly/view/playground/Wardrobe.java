package snapjaw.games.jelly.view.playground;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import snapjaw.core.Ids;
import snapjaw.games.jelly.model.playground.Layout;
import snapjaw.games.jelly.model.playground.Toy;
import snapjaw.games.jelly.view.blob.Skin;

/** The skins that the playground's blobs wear, by number: the fruit flavours first, and then the player's pictures. */
final class Wardrobe {
    /** Saved scenes hold these numbers, so a new flavour goes at the end. */
    static final List<Flavour> FLAVOURS = List.of(
            new Flavour("strawberry", "pink"),
            new Flavour("orange", "gold"),
            new Flavour("kiwi", "green"),
            new Flavour("blueberry", "blue"),
            new Flavour("pineapple", "gold"),
            new Flavour("grape", "pink"),
            new Flavour("melon", "green"));

    static final int FIRST_PICTURE = 100;

    private static final int WINCE_TICKS = 16;
    private static final double GASP_SPEED = 620;
    private static final double PINCHED = 0.3;
    private static final int BLINK_EVERY = 230;
    private static final int BLINK_TICKS = 9;

    /** The juice names the drops that fly when it pops. */
    record Flavour(String name, String juice) {}

    private enum Face {
        CALM,
        BLINK,
        OUCH,
        GLEE,
        GASP
    }

    private final List<Map<Face, Skin>> flavours = new ArrayList<>();
    private final Map<Integer, Skin> pictures = new HashMap<>();

    static Flavour flavourOf(int skin) {
        return FLAVOURS.get(skin % FLAVOURS.size());
    }

    /** Slow: call it off the UI thread. */
    void load() {
        Map<Face, BufferedImage> faces = new EnumMap<>(Face.class);
        for (Face face : Face.values()) {
            faces.put(face, Skin.art("faces/" + Ids.of(face)));
        }
        for (Flavour flavour : FLAVOURS) {
            BufferedImage fruit = Skin.art("skins/" + flavour.name());
            Map<Face, Skin> skins = new EnumMap<>(Face.class);
            faces.forEach((face, picture) -> skins.put(face, new Skin(fruit, picture)));
            flavours.add(skins);
        }
    }

    /** Takes in a picture and returns its number. Pictures that no blob wears any more are let go. */
    int add(Skin picture, Layout now) {
        pictures.keySet().retainAll(wornIn(now).keySet());
        int number = FIRST_PICTURE;
        while (pictures.containsKey(number)) {
            number++;
        }
        pictures.put(number, picture);
        return number;
    }

    Optional<Skin> picture(int number) {
        return Optional.ofNullable(pictures.get(number));
    }

    Map<Integer, Skin> wornIn(Layout layout) {
        Map<Integer, Skin> worn = new TreeMap<>(pictures);
        worn.keySet()
                .retainAll(
                        layout.blobs().stream().map(blob -> blob.mould().skin()).toList());
        return worn;
    }

    void replacePictures(Map<Integer, Skin> others) {
        pictures.clear();
        pictures.putAll(others);
    }

    /** What a blob looks like just now: a fruit pulls faces, and a picture is left as it is. */
    Skin skinOf(Toy toy, boolean held, int ticks) {
        int number = toy.mould().skin();
        Skin picture = pictures.get(number);
        return picture != null ? picture : fruit(number, faceOf(toy, held, ticks));
    }

    Skin calm(int number) {
        return fruit(number, Face.CALM);
    }

    private Skin fruit(int number, Face face) {
        return Objects.requireNonNull(flavours.get(number % flavours.size()).get(face));
    }

    private static Face faceOf(Toy toy, boolean held, int ticks) {
        if (held) {
            return Face.GLEE;
        }
        if (toy.ticksSinceHit() < WINCE_TICKS || toy.blob().flatness() > PINCHED) {
            return Face.OUCH;
        }
        if (toy.blob().velocity().length() > GASP_SPEED) {
            return Face.GASP;
        }
        return (ticks + toy.serial() * 67) % BLINK_EVERY < BLINK_TICKS ? Face.BLINK : Face.CALM;
    }
}
