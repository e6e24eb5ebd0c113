package snapjaw.games.runner.view;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.fontawesome6.FontAwesomeSolid;
import org.kordamp.ikonli.javafx.FontIcon;
import snapjaw.core.Ids;
import snapjaw.games.runner.career.Career;
import snapjaw.games.runner.career.Gear;
import snapjaw.games.runner.career.Ware;
import snapjaw.games.runner.model.Hat;
import snapjaw.games.runner.model.Hero;
import snapjaw.games.runner.model.Pet;
import snapjaw.games.runner.model.Skill;
import snapjaw.games.runner.model.Supply;
import snapjaw.games.runner.model.Treat;
import snapjaw.ui.Labels;
import snapjaw.ui.Text;
import snapjaw.ui.art.Art;

/** One ware on the camp's shelves: its picture, its name, and a tag with its price or its state. */
final class Stall {
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final PseudoClass DEAR = PseudoClass.getPseudoClass("dear");
    private static final PseudoClass OWNED = PseudoClass.getPseudoClass("owned");
    private static final double PICTURE = 82;

    private final Ware ware;
    private final Button button = new Button();
    private final Label tag = Labels.of("", "tag");
    private final HBox pips = new HBox();
    private final Node coin;
    private final Node picture;

    /** How much there is of something that is bought a step at a time. */
    private record Steps(int had, int most) {}

    Stall(Ware ware, Art art, Portraits portraits, Supplier<Career> career) {
        this.ware = ware;
        coin = art.view(Names.treat(Treat.COIN), 20, 20);
        picture = switch (ware) {
            case Ware.Runner(Hero hero) ->
                portraits.of(
                        hero,
                        PICTURE / 112,
                        () -> ware.isPicked(career.get()) ? Portraits.Mood.RUNNING : Portraits.Mood.RESTING);
            case Ware.Helper(Pet pet) -> portraits.of(pet, 100, PICTURE);
            case Ware.Headwear(Hat hat) -> art.view(Names.hat(hat), 100, PICTURE);
            case Ware.Training(Skill skill) -> art.view("runner/skills/" + Ids.of(skill), PICTURE, PICTURE);
            case Ware.Provision(Supply supply) -> art.view(Names.supply(supply), PICTURE, PICTURE);
        };
        pips.getStyleClass().add("pips");
        button.setGraphic(new VBox(new StackPane(picture, pips), Labels.of(name(), "ware-name"), tag));
        button.setId("ware-" + Ids.of(ware.thing()));
        button.getStyleClass().add("stall");
    }

    Ware ware() {
        return ware;
    }

    Button button() {
        return button;
    }

    Node picture() {
        return picture;
    }

    String name() {
        return Names.words("ware", ware.thing());
    }

    /** What it does. A skill tells of the rank on offer, or at last of the top one. */
    String description(Career career) {
        if (ware instanceof Ware.Training(Skill skill)) {
            int rank = Math.min(Skill.TOP_RANK, career.gear().rank(skill) + 1);
            return Text.of(
                    "runner.camp.rank", rank, Skill.TOP_RANK, Names.words("about", skill, skill.percentAt(rank)));
        }
        return Names.words("about", ware.thing());
    }

    void show(Career career) {
        int price = ware.price(career);
        boolean picked = ware.isPicked(career);
        Optional<Steps> steps = steps(career.gear());
        if (price > 0) {
            tag.setText(Text.of("ui.number", price));
            tag.setGraphic(coin);
        } else if (picked || steps.isPresent()) {
            tag.setText(Text.of(picked ? "runner.camp.picked" : "runner.camp.full"));
            tag.setGraphic(new FontIcon(FontAwesomeSolid.CHECK));
        } else {
            tag.setText(Text.of("runner.camp.pick"));
            tag.setGraphic(null);
        }
        steps.ifPresent(this::showPips);
        button.pseudoClassStateChanged(PICKED, picked);
        button.pseudoClassStateChanged(DEAR, price > career.coins());
        button.pseudoClassStateChanged(OWNED, price == 0);
        button.setAccessibleText(String.join(" ", name(), description(career), tag.getText()));
    }

    private Optional<Steps> steps(Gear gear) {
        return switch (ware) {
            case Ware.Training(Skill skill) -> Optional.of(new Steps(gear.rank(skill), Skill.TOP_RANK));
            case Ware.Provision(Supply supply) -> Optional.of(new Steps(gear.stockOf(supply), Gear.FULL_STOCK));
            default -> Optional.empty();
        };
    }

    private void showPips(Steps steps) {
        pips.getChildren().clear();
        for (int i = 0; i < steps.most(); i++) {
            Region pip = new Region();
            pip.getStyleClass().add(i < steps.had() ? "pip-full" : "pip-empty");
            pips.getChildren().add(pip);
        }
    }
}
