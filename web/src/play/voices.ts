// What each thing that happens sounds like: card on felt, or tile on tile.
import type { Sound } from "./sounds.ts";
import { about, Synth } from "./synth.ts";
import { scene } from "./table.ts";

/** A pentatonic scale from C, in semitones, so that any of its notes sound well together. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const C_HERTZ = 523.25;
/** Cards that go home within so many seconds of each other climb the scale. */
const RUN_SECONDS = 4;
/** A piece is heard to land when its glide has all but ended. */
const LANDING = 0.085;

let synth: Synth;
let run = { step: 0, at: Number.NEGATIVE_INFINITY };

function slide(length: number, level: number, pitch = 2000, to = 3800): void {
  synth.hiss({ rise: length * 0.45, fall: length * 1.3, level, pitch, to }, 0.7);
}

/** The edge clicks, the face slaps, and the table answers. */
function snap(at: number, level = 1): void {
  synth.hiss({ at, fall: 0.022, level: 0.6 * level, pitch: 3600 });
  synth.hiss({ at: at + 0.003, fall: 0.07, level: 0.9 * level, pitch: 1100, to: 700 });
  synth.hiss({ at: at + 0.003, rise: 0.003, fall: 0.09, level: 1.3 * level, pitch: 230 }, 1.2);
}

function flip(): void {
  synth.hiss({ fall: 0.018, level: 0.45, pitch: 4400 }, 1.4);
  synth.hiss({ at: 0.008, rise: 0.03, fall: 0.08, level: 0.2, pitch: 4200, to: 1600 });
  snap(about(0.06), 0.55);
}

/** The cards come faster as they run off the thumb, and are then squared up. */
function riffle(cards: number): void {
  let at = 0;
  for (let card = 0; card < cards; card++) {
    const along = card / cards;
    const level = 0.25 + 0.3 * Math.sin(Math.PI * along);
    synth.hiss({ at, fall: 0.035, level, pitch: about(2000 + 1400 * along, 0.2) }, 1.1);
    at += about(0.034 - 0.018 * along, 0.25);
  }
  synth.hiss({ rise: at / 2, fall: at, level: 0.1, pitch: 900 }, 0.6);
  snap(at + 0.05, 0.7);
}

/** Something hard rings for an instant, at pitches that make no chord. */
function clack(at: number, pitch: number, level = 1): void {
  synth.hiss({ at, fall: 0.014, level: 0.7 * level, pitch: 2 * pitch });
  synth.hiss({ at, fall: 0.06, level: 0.9 * level, pitch: pitch / 3.5 }, 3);
  synth.tone({ at, fall: 0.04, level: 0.22 * level, pitch }, 0.06);
  synth.tone({ at, fall: 0.025, level: 0.12 * level, pitch: 1.73 * pitch }, 0.06);
}

/** A small bell, whose overtones die first. */
function chime(at: number, semitones: number, fall: number, level: number): void {
  const pitch = C_HERTZ * 2 ** (semitones / 12);
  synth.tone({ at, rise: 0.004, fall, level, pitch });
  synth.tone({ at, rise: 0.002, fall: fall / 2, level: level / 4, pitch: 2 * pitch });
  synth.tone({ at, rise: 0.002, fall: fall / 5, level: level / 8, pitch: 4 * pitch });
}

function place(level = 1): void {
  slide(LANDING, 0.1 * level);
  snap(about(LANDING), level);
}

const CARDS: Record<Sound, () => void> = {
  move: place,
  unfelt: () => place(0.65),
  draw: flip,
  slide: () => slide(0.14, 0.26, 3400, 1400),
  riffle: () => riffle(9),
  deal: () => riffle(26),
  home() {
    place(0.8);
    chime(LANDING, SCALE[run.step] ?? 0, 0.5, 0.12);
  },
  refuse() {
    synth.tone({ rise: 0.004, fall: 0.16, level: 0.35, pitch: 150, to: 85 }, 0.05);
    // A phone's speaker can't play the thud itself, only this.
    synth.hiss({ rise: 0.004, fall: 0.11, level: 1.5, pitch: 380, to: 220 }, 2);
  },
  win() {
    for (const [turn, note] of [0, 4, 7, 12, 16].entries())
      chime(0.2 + turn * 0.1, note, 0.8, 0.16);
    for (const [turn, note] of [-12, 7, 12, 16, 19, 24].entries()) {
      chime(0.8 + turn * 0.025, note, 2, 0.1);
    }
  },
};

/** Tiles and pegs sound as cards do, but for these. */
function hardSounds(pitch: number): Partial<typeof CARDS> {
  const move = () => {
    clack(0.04, pitch);
    clack(about(0.095), pitch * 1.12, 0.4);
  };
  const deal = () => {
    for (let piece = 0; piece < 14; piece++) {
      clack(0.045 * (piece + Math.random()), about(pitch, 0.25), about(0.45, 0.5));
    }
  };
  return { move, home: move, unfelt: move, deal, slide: () => clack(0, pitch * 0.8, 0.6) };
}

const HARD: Record<string, Partial<typeof CARDS>> = {
  tile: hardSounds(2300),
  peg: hardSounds(1450),
};

export function play(audio: BaseAudioContext, name: Sound): void {
  synth ??= new Synth(audio);
  if (name === "home") {
    const goesOn = audio.currentTime - run.at < RUN_SECONDS;
    run = { step: goesOn ? Math.min(run.step + 1, SCALE.length - 1) : 0, at: audio.currentTime };
  }
  (HARD[scene.peek()?.piece ?? ""]?.[name] ?? CARDS[name])();
}
