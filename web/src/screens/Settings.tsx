// Settings hold in every game, but only those that the game on the table heeds are shown.
import type { Scene } from "../engine/types.ts";
import type { Guide } from "../games/guides.ts";
import { setTidying, tidies } from "../play/tidying.ts";
import { CHOICES, type Choice, choose, type Switch, settings } from "../storage/settings.ts";
import { FaceChoice } from "./FaceChoice.tsx";
import { Awaiting, Choices, currentScene, DealChoice, useGuide } from "./parts.tsx";
import { stockAtBottom } from "./thumb.ts";

const GROUPS = {
  Play: [
    "pickUp",
    "oneTap",
    "safeHome",
    "leftHanded",
    "stockBottom",
    "sounds",
    "haptics",
    "letterKeys",
  ],
  Coach: ["fairHints", "alwaysOutlook"],
  "Easier to see": ["largePrint", "fourColour", "highlightFree"],
  "Score and clock": ["hideClock", "hideScore", "bank"],
} satisfies Record<string, Switch[]>;

/** A label and a line for each switch that is to be shown. */
type Wording = Partial<Record<Switch, [string, string?] | false>>;

function wordingFor({ view, piece, hasSolver, hasOpponents }: Scene, guide: Guide): Wording {
  // A laptop's browser may offer to vibrate, but has nothing to do it with.
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const canPeek = hasSolver && !guide.lacks?.includes("hidden pieces");
  return {
    leftHanded: ["Left-handed", `Mirrors the ${hasOpponents ? "" : "table and the "}buttons`],
    pickUp: Boolean(view.plainMoves) && ["A tap only picks up", "Then tap its place, or drag"],
    sounds: ["Sounds"],
    haptics: canVibrate && ["Vibration", "A light tick with each move"],
    letterKeys: ["Letter and number shortcuts"],
    fairHints: canPeek && [
      "Fair hints",
      `They use only the ${piece}s you've seen, so they can lose`,
    ],
    alwaysOutlook: hasSolver && ["Always show if I can still win"],
    largePrint: ["Large print"],
    fourColour: piece === "card" && ["Four-colour deck", "Orange diamonds and blue clubs"],
    hideClock: ["Hide the clock"],
    hideScore: typeof view.counters.score === "number" && ["Hide the score"],
    ...guide.switches,
  };
}

const named = (value: string) => [value, value.charAt(0).toUpperCase() + value.slice(1)] as const;

function Setting({ name, label, sample }: { name: Choice; label: string; sample?: boolean }) {
  return (
    <Choices
      label={label}
      sample={sample ? name : undefined}
      choices={CHOICES[name].map(named)}
      value={settings.value[name] as string}
      choose={(value) => choose({ [name]: value })}
    />
  );
}

function isOn(name: Switch): boolean {
  if (name === "safeHome") return tidies.value;
  return name === "stockBottom" ? stockAtBottom.value : settings.value[name];
}

function turn(name: Switch, on: boolean): void {
  if (name === "safeHome") setTidying(on);
  // A tap can't both play the best move and only pick up.
  else if (name === "oneTap" || name === "pickUp")
    choose({ oneTap: false, pickUp: false, [name]: on });
  else choose({ [name]: on });
}

function Switches({ heading, wording }: { heading: keyof typeof GROUPS; wording: Wording }) {
  const shown = GROUPS[heading].flatMap((name) => {
    const words = wording[name];
    return words ? { name, label: words[0], line: words[1] } : [];
  });
  return shown.length ? (
    <div>
      <h3>{heading}</h3>
      {shown.map(({ name, label, line }) => (
        <label key={name} class="switch">
          <span>
            {label} {line && <small class="quiet">{line}</small>}
          </span>
          <input
            type="checkbox"
            checked={isOn(name)}
            onChange={(event) => turn(name, event.currentTarget.checked)}
          />
        </label>
      ))}
    </div>
  ) : null;
}

export function Settings() {
  const [scene, guide] = [currentScene(), useGuide()];
  if (!guide || guide instanceof Error) return <Awaiting fault={guide} />;
  const wording = wordingFor(scene, guide);
  return (
    <div class="halves">
      <div>
        {scene.hasSolver && scene.dealsDiffer && <DealChoice />}
        {scene.hasOpponents && <Setting name="pace" label="Opponents' pace" />}
        {scene.piece === "card" && <FaceChoice />}
        <Setting name="table" label="Table" sample />
        {scene.piece === "card" && <Setting name="back" label="Card back" sample />}
        <Setting name="theme" label="Light or dark" />
        <Switches heading="Easier to see" wording={wording} />
      </div>
      <div>
        <Switches heading="Play" wording={wording} />
        <Switches heading="Coach" wording={wording} />
        <Switches heading="Score and clock" wording={wording} />
        <p class="quiet small">Shown for {scene.title}, and shared by every game.</p>
      </div>
    </div>
  );
}
