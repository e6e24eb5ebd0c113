package snapjaw.ui;

import java.util.function.ToLongFunction;
import snapjaw.store.Store;

/**
 * A feat, earned once its progress reaches its goal.
 *
 * @param key is stored, so it never changes; its words are the texts {@code KEY.name} and {@code KEY.how}
 * @param picture from {@code resources/art}
 * @param progress a quick look at the store, made off the UI thread after each recorded result
 */
public record Achievement(String key, String picture, long goal, ToLongFunction<Store> progress) {}
