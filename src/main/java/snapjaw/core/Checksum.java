package snapjaw.core;

/** Folds a simulation's state into 64 bits, so that two runs can be compared without storing either. */
public final class Checksum {
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private long value = 1;

    public Checksum add(long number) {
        value = (Long.rotateLeft(value, 23) ^ number) * ODD_MULTIPLIER + 1;
        return this;
    }

    public Checksum add(double number) {
        return add(Double.doubleToLongBits(number));
    }

    public Checksum add(boolean flag) {
        return add(flag ? 1L : 0L);
    }

    public Checksum add(Vec point) {
        return add(point.x()).add(point.y());
    }

    public long value() {
        return value;
    }
}
