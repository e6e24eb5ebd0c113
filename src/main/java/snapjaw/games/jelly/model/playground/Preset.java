package snapjaw.games.jelly.model.playground;

import snapjaw.games.jelly.model.soft.Material;

/** Materials worth trying, one click each. */
public enum Preset {
    JELLY,
    RUBBER,
    BALLOON,
    DOUGH,
    SOAP;

    public Material material() {
        return switch (this) {
            case JELLY -> Material.JELLY;
            case RUBBER -> new Material(0.9, 0.05, 0.4, 1, 0.8);
            case BALLOON -> new Material(0, 0, 1, 0.2, 0.15);
            case DOUGH -> new Material(0, 1, 1, 0, 1);
            case SOAP -> new Material(1, 0.6, 0.1, 0.1, 0);
        };
    }
}
