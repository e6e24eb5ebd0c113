package snapjaw.games.jelly.model.soft;

/** A complex number: the shortest way to write a turn or a stretch of the plane. */
record Complex(double re, double im) {
    static final Complex ZERO = new Complex(0, 0);
    static final Complex ONE = new Complex(1, 0);

    Complex plus(Complex other) {
        return new Complex(re + other.re, im + other.im);
    }

    Complex minus(Complex other) {
        return new Complex(re - other.re, im - other.im);
    }

    Complex times(double factor) {
        return new Complex(re * factor, im * factor);
    }

    Complex times(Complex other) {
        return new Complex(re * other.re - im * other.im, re * other.im + im * other.re);
    }

    Complex conjugate() {
        return new Complex(re, -im);
    }

    double length() {
        return Math.sqrt(re * re + im * im);
    }
}
