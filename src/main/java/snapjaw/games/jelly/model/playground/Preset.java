package snapjaw.games.jelly.model.playground;

import snapjaw.games.jelly.model.soft.Material;

/** Materials worth trying, one click each. */
public enum Preset {
  JELLY(Material.JELLY),
  RUBBER(new Material(0.9, 0.05, 0.4, 1, 0.8)),
  BALLOON(new Material(0, 0, 1, 0.2, 0.15)),
  DOUGH(new Material(0, 1, 1, 0, 1)),
  SOAP(new Material(1, 0.6, 0.1, 0.1, 0));

  private final Material material;

  Preset(Material material) {
    this.material = material;
  }

  public Material material() {
    return material;
  }
}
