// The two things that every sound is made of: a burst of filtered noise, and a struck tone.

const VOLUME = 0.7;
const SILENT = 0.0005;

/** In seconds: when it begins, how long it swells and how long it then takes to die away. */
interface Envelope {
  at?: number;
  rise?: number;
  fall: number;
  level: number;
}

/** The pitch is in hertz, and glides if there is one to go `to`. */
type Note = Envelope & { pitch: number; to?: number };

/** No two cards fall alike. */
export const about = (value: number, spread = 0.1) =>
  value * (1 + spread * (2 * Math.random() - 1));

export class Synth {
  private readonly noise: AudioBuffer;
  private readonly output: AudioNode;

  constructor(private readonly audio: BaseAudioContext) {
    this.noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (const at of samples.keys()) samples[at] = 2 * Math.random() - 1;
    // Felt swallows the highest hiss.
    this.output = new BiquadFilterNode(audio, { type: "lowpass", frequency: 8500, Q: -3 });
    this.output.connect(audio.destination);
  }

  /** Noise about a pitch. The higher `ring` is, the narrower the band and the harder the thing. */
  hiss(note: Note, ring = 0.9): void {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.noise, loop: true });
    const band = new BiquadFilterNode(this.audio, { type: "bandpass", Q: ring });
    const [start, end] = this.shape(source.connect(band), band.frequency, note, about(1));
    source.start(start, Math.random());
    source.stop(end);
  }

  /** A tune needs its pitches exact, so a tone varies only by as much as it is told. */
  tone(note: Note, spread = 0): void {
    const source = new OscillatorNode(this.audio);
    const [start, end] = this.shape(source, source.frequency, note, about(1, spread));
    source.start(start);
    source.stop(end);
  }

  private shape(node: AudioNode, frequency: AudioParam, note: Note, shift: number) {
    const { at = 0, rise = 0.001, fall, level, pitch, to = pitch } = note;
    // A moment ahead, or the attack would be in the past by the time it is played.
    const start = this.audio.currentTime + 0.005 + at;
    const end = start + rise + fall;
    frequency.setValueAtTime(pitch * shift, start).exponentialRampToValueAtTime(to * shift, end);
    const loudness = new GainNode(this.audio, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(about(level * VOLUME, 0.15), start + rise)
      .exponentialRampToValueAtTime(SILENT, end);
    node.connect(loudness).connect(this.output);
    return [start, end] as const;
  }
}
