package snapjaw.games.jelly.view.blob;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import snapjaw.core.Ids;
import snapjaw.games.jelly.model.hero.Form;

/** The skins of the adventure's blobs. They are slow to make, so make them off the UI thread. */
public final class Skins {
    private final List<Skin> forms = Stream.of(Form.values())
            .map(form -> new Skin(Skin.art("hero/" + Ids.of(form))))
            .toList();
    private final List<Skin> rooted = moods("kiwi", "blink");
    private final List<Skin> loose = moods("orange", "calm");

    private static List<Skin> moods(String flavour, String restingFace) {
        BufferedImage fruit = Skin.art("skins/" + flavour);
        return List.of(new Skin(fruit, Skin.art("faces/" + restingFace)), new Skin(fruit, Skin.art("faces/glee")));
    }

    public Skin hero(Form form) {
        return forms.get(form.ordinal());
    }

    public Skin pudding(boolean isLoose, boolean stirred) {
        return (isLoose ? loose : rooted).get(stirred ? 1 : 0);
    }
}
