// Settings hold in every game, but only those that the game on the table heeds are shown.
import type { Scene } from "../engine/types.ts";
import type { Guide } from "../games/guides.ts";
import { playsSafeMoves, setSafeMoves } from "../play/safe-moves.ts";
import { CHOICES, type Choice, choose, type Switch, settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { FaceChoice } from "./FaceChoice.tsx";
import { useGuide } from "./guide.ts";
import { Language } from "./Language.tsx";
import { Choices, currentScene, DealChoice, Loading } from "./parts.tsx";
import { stockAtBottom } from "./stock-side.ts";

/** A switch, whether the game on the table heeds it, its label, and a line about it. */
type Row = [name: Switch, heeded: boolean, label: string, line?: string];

function switchesFor({ view, piece, hasSolver, hasOpponents }: Scene, guide: Guide) {
  const own = (name: Switch, label: string, line: string): Row => [
    name,
    guide.settings.includes(name),
    label,
    line,
  ];
  const near = [..."sc"].find((kind) => view.piles.some(({ name }) => name[0] === kind)) ?? "f";
  const alternates = guide.builds.includes("alternate-colours");
  const facts = { game: view.game, piece, hasOpponents, near, alternates };
  // A laptop's browser may offer to vibrate, but has nothing to do it with.
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const canPeek = hasSolver && !guide.lacks.includes("hidden-pieces");
  return {
    play: [
      ["pickUp", !!view.plainMoves, t("settings-pick-up"), t("settings-pick-up-about")],
      own("oneTap", t("settings-one-tap", facts), t("settings-one-tap-about", facts)),
      own("safeHome", t("settings-safe-home", facts), t("settings-safe-home-about", facts)),
      ["leftHanded", true, t("settings-left-handed"), t("settings-left-handed-about", facts)],
      own(
        "stockBottom",
        t("settings-stock-bottom", facts),
        t("settings-stock-bottom-about", facts),
      ),
      ["sounds", true, t("settings-sounds")],
      ["haptics", canVibrate, t("settings-haptics"), t("settings-haptics-about")],
      ["letterKeys", true, t("settings-letter-keys")],
    ],
    coach: [
      ["wholeHints", true, t("settings-whole-hints"), t("settings-whole-hints-about")],
      ["fairHints", canPeek, t("settings-fair-hints"), t("settings-fair-hints-about", facts)],
      ["alwaysOutlook", hasSolver, t("settings-always-outlook")],
      ["showChance", canPeek, t("settings-show-chance"), t("chance-about")],
    ],
    seeing: [
      ["highFirst", hasOpponents, t("settings-high-first")],
      ["largePrint", true, t("settings-large-print")],
      [
        "fourColour",
        piece === "card",
        t("settings-four-colour"),
        t("settings-four-colour-about", facts),
      ],
      own("highlightFree", t("settings-highlight-free"), t("settings-highlight-free-about")),
    ],
    figures: [
      ["hideClock", true, t("settings-hide-clock")],
      ["hideScore", typeof view.counters.score === "number", t("settings-hide-score")],
      own("bank", t("settings-bank"), t("settings-bank-about")),
    ],
  } satisfies Record<string, Row[]>;
}

const named = (choice: string) => [choice, t("settings-choice", { choice })] as const;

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
  if (name === "safeHome") return playsSafeMoves.value;
  return name === "stockBottom" ? stockAtBottom.value : settings.value[name];
}

function turn(name: Switch, on: boolean): void {
  if (name === "safeHome") setSafeMoves(on);
  // A tap can't both play the best move and only pick up.
  else if (name === "oneTap" || name === "pickUp")
    choose({ oneTap: false, pickUp: false, [name]: on });
  else choose({ [name]: on });
}

function Switches({ heading, rows }: { heading: string; rows: Row[] }) {
  const shown = rows.filter(([, heeded]) => heeded);
  return shown.length ? (
    <div>
      <h3>{heading}</h3>
      {shown.map(([name, , label, line]) => (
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
  if (!guide || guide instanceof Error) return <Loading fault={guide} />;
  const switches = switchesFor(scene, guide);
  return (
    <div class="halves">
      <div>
        {scene.hasSolver && scene.dealsDiffer && <DealChoice />}
        {scene.hasOpponents && <Setting name="pace" label={t("settings-pace")} />}
        {scene.hasOpponents && <Setting name="sort" label={t("settings-sort")} />}
        {scene.piece === "card" && <FaceChoice />}
        <Setting name="table" label={t("settings-table")} sample />
        {scene.piece === "card" && <Setting name="back" label={t("settings-back")} sample />}
        <Language />
        <Setting name="theme" label={t("settings-theme")} />
        <Switches heading={t("settings-seeing")} rows={switches.seeing} />
      </div>
      <div>
        <Switches heading={t("settings-play")} rows={switches.play} />
        <Switches heading={t("settings-coach")} rows={switches.coach} />
        <Switches heading={t("settings-figures")} rows={switches.figures} />
        <p class="quiet small">{t("settings-shared", { title: scene.title })}</p>
      </div>
    </div>
  );
}
