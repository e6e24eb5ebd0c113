package snapjaw.ui.audio;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import snapjaw.files.Resources;

/** Writes banks as WAV files, as the mixer plays them at the usual volumes. The arguments are a folder, then banks. */
public final class SoundExport {
    /** Music goes this far into its second time round, to include the join. */
    private static final int PAST_THE_JOIN = Pcm.frames(2);

    private SoundExport() {}

    public static void main(String[] args) throws IOException {
        for (String bank : List.of(args).subList(1, args.length)) {
            Path folder = Files.createDirectories(Path.of(args[0], bank));
            if (Resources.exists("sound/" + bank + "/effects.json")) {
                writeEffects(bank, folder);
            }
            if (Resources.exists("sound/" + bank + "/music.json")) {
                Score score = Tune.read(bank).score();
                Mixer mixer = new Mixer();
                mixer.changeTune(score);
                write(mixer, score.loop() + PAST_THE_JOIN, folder.resolve("music.wav"));
                System.out.println(bank + " loops at frame " + score.loop());
            }
        }
    }

    private static void writeEffects(String bank, Path folder) throws IOException {
        for (Map.Entry<String, Clip> effect : Bank.read(bank).render().entrySet()) {
            Mixer mixer = new Mixer();
            mixer.play(effect.getValue(), 1, 0);
            write(mixer, effect.getValue().frames(), folder.resolve(effect.getKey() + ".wav"));
        }
    }

    private static void write(Mixer mixer, int frames, Path file) throws IOException {
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        float[] block = Pcm.newBlock();
        byte[] bytes = new byte[SoundDevice.BLOCK_BYTES];
        for (int frame = 0; frame < frames; frame += Pcm.BLOCK) {
            mixer.render(block);
            SoundDevice.encode(block, bytes);
            samples.writeBytes(bytes);
        }
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.toByteArray()), SoundDevice.FORMAT, frames),
                AudioFileFormat.Type.WAVE,
                file.toFile());
    }
}
