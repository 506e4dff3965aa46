import { CHOICES, type Choice, choose, type Switch, settings } from "../storage/settings.ts";
import { Choices, DealChoice } from "./parts.tsx";

const GROUPS = {
  Play: [
    ["oneTap", "One tap plays the best move", "Tap again for the card's next place"],
    ["safeHome", "Safe cards go home by themselves", "Only those that nothing can need"],
    ["leftHanded", "Left-handed", "Mirrors the table and the buttons"],
    ["stockBottom", "Stock at the bottom", "Under your thumb"],
    ["sounds", "Sounds"],
    ["letterKeys", "Letter and number shortcuts"],
  ],
  Coach: [
    ["fairHints", "Fair hints", "They use only the cards you've seen, so they can lose"],
    ["alwaysOutlook", "Always show if I can still win"],
  ],
  Cards: [
    ["largePrint", "Large print"],
    ["fourColour", "Four-colour deck", "Red and orange build on black and blue"],
    ["highlightFree", "Highlight free tiles", "Shades those that can't be picked up yet"],
  ],
  "Score and clock": [
    ["hideClock", "Hide the clock"],
    ["hideScore", "Hide the score"],
    ["bank", "Running bank in Vegas", "Carries your winnings from deal to deal"],
  ],
} satisfies Record<string, [Switch, string, string?][]>;

const LOOKS: [Choice, string][] = [
  ["table", "Table"],
  ["back", "Card back"],
  ["theme", "Light or dark"],
];

const named = (value: string) => [value, value.charAt(0).toUpperCase() + value.slice(1)] as const;

function Switches({ heading }: { heading: keyof typeof GROUPS }) {
  return (
    <div>
      <h3>{heading}</h3>
      {GROUPS[heading].map(([name, label, line]) => (
        <label key={name} class="switch">
          <span>
            {label} {line && <small class="quiet">{line}</small>}
          </span>
          <input
            type="checkbox"
            checked={settings.value[name]}
            onChange={(event) => choose({ [name]: event.currentTarget.checked })}
          />
        </label>
      ))}
    </div>
  );
}

export function Settings() {
  return (
    <div class="halves">
      <div>
        <DealChoice />
        {LOOKS.map(([name, label]) => (
          <Choices
            key={name}
            label={label}
            sample={name === "theme" ? undefined : name}
            choices={CHOICES[name].map(named)}
            value={settings.value[name] as string}
            choose={(value) => choose({ [name]: value })}
          />
        ))}
        <Switches heading="Cards" />
        <Switches heading="Coach" />
      </div>
      <div>
        <Switches heading="Play" />
        <Choices
          label="Opponents' pace"
          choices={CHOICES.pace.map(named)}
          value={settings.value.pace as string}
          choose={(pace) => choose({ pace })}
        />
        <Switches heading="Score and clock" />
      </div>
    </div>
  );
}
