// What the player hears and feels. The sounds' code is fetched only once they are switched on.
import { effect } from "@preact/signals";
import { settings } from "../storage/settings.ts";

/** Each sound, with its vibration: milliseconds on, off and on. */
const PULSES = {
  move: 8,
  draw: 6,
  slide: 6,
  riffle: 12,
  home: 14,
  deal: 0,
  unfelt: 0,
  refuse: [14, 60, 14],
  win: [20, 90, 20, 90, 50],
};
export type Sound = keyof typeof PULSES;

let audio: AudioContext | undefined;

// Play goes on in silence if they can't be had.
const voices = () => import("./voices.ts").catch(() => {});

effect(() => {
  if (settings.value.sounds) void voices();
});

export function sound(name: Sound): void {
  const { sounds, haptics } = settings.peek();
  // Before a first touch a browser refuses to vibrate, and saves up sounds to play all at once.
  const touched = navigator.userActivation?.hasBeenActive;
  if (haptics && touched && PULSES[name]) navigator.vibrate?.(PULSES[name]);
  if (!sounds || touched === false) return;
  // Safari starts audio only within the touch itself, so this can't wait for the code.
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  const output = audio;
  void voices().then((module) => module?.play(output, name));
}
