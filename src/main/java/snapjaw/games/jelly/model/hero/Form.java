package snapjaw.games.jelly.model.hero;

import snapjaw.games.jelly.model.soft.Material;

/** What the hero turns into while a key is held. Speeds are in units a second. */
public enum Form {
    PLAIN(1, 390, 2800, 700, 1.8),
    STICKY(1, 300, 2800, 700, 1.8),
    SLICK(1, 430, 1200, 620, 1.8),
    HEAVY(4, 300, 2000, 620, 0.4),
    PUFFED(0.5, 300, 2200, 640, 3.4);

    final double density;
    final double speed;
    final double acceleration;
    final double jumpSpeed;

    /** The lift under water, as a multiple of the hero's weight. */
    final double buoyancy;

    Form(double density, double speed, double acceleration, double jumpSpeed, double buoyancy) {
        this.density = density;
        this.speed = speed;
        this.acceleration = acceleration;
        this.jumpSpeed = jumpSpeed;
        this.buoyancy = buoyancy;
    }

    Material material() {
        return switch (this) {
            case PLAIN -> new Material(0.2, 0.45, 0.9, 0, 0);
            case STICKY -> new Material(0.3, 0.7, 0.8, 0, 0);
            case SLICK -> new Material(0.3, 0.7, 0.6, 0, 0);
            case HEAVY -> new Material(0.9, 0.8, 0.3, 0, 0);
            case PUFFED -> new Material(0.4, 0.5, 0.6, 0, 0);
        };
    }
}
