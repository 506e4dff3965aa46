// Quiet sounds, made on the spot.
import { settings } from "../storage/settings.ts";

/** Each note is a pitch in hertz, a start and a length in seconds. */
const TUNES = {
  move: [[330, 0, 0.05]],
  refuse: [[140, 0, 0.12]],
  deal: [0, 1, 2, 3, 4, 5].map((card) => [300 + 12 * card, card * 0.06, 0.04]),
  win: [523, 659, 784, 1047].map((pitch, note) => [pitch, note * 0.12, 0.5]),
};
const VOLUME = 0.08;

let audio: AudioContext | undefined;

export function sound(tune: keyof typeof TUNES): void {
  if (!settings.peek().sounds) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [frequency = 0, delay = 0, length = 0] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
