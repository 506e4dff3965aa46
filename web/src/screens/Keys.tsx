import type { Guide } from "../games/guides.ts";
import { settings } from "../storage/settings.ts";
import { Awaiting, currentScene, useGuide } from "./parts.tsx";
import { LETTER_KEYS } from "./shortcuts.ts";

const MOVING = "Pick up a card, or put it down. Twice quickly plays it to its best place";
const CHORDS: Record<string, string> = { u: " Ctrl+Z ⌘Z", y: " Ctrl+Y ⇧⌘Z", n: " F2" };

/** Only the keys that do something in the game on the table. */
function rowsFor({ keys, handling, lacks = [] }: Guide): string[][] {
  const { hasSolver, canRestart, piece } = currentScene();
  const works: Record<string, boolean> = {
    i: hasSolver,
    a: hasSolver && !lacks.includes("Auto Complete"),
    u: canRestart,
    y: canRestart,
    r: canRestart,
  };
  const picking = [
    ["Shift+← Shift+→", `Move only among the ${piece}s that can be picked up`],
    ["Esc", `Put the ${piece} back`],
  ];
  return [
    ...keys,
    ["Enter Space", handling?.enter ?? MOVING],
    ["← → ↑ ↓", "Move about the table"],
    ...(lacks.includes("picking up") ? [] : picking),
    ...Object.entries(LETTER_KEYS)
      .filter(([key]) => works[key] ?? true)
      .map(([key, [does]]) => [key.toUpperCase() + (CHORDS[key] ?? ""), does]),
  ];
}

export function Keys() {
  const guide = useGuide();
  if (!guide || guide instanceof Error) return <Awaiting fault={guide} />;
  return (
    <>
      {!settings.value.letterKeys && <p>Letter and number shortcuts are turned off in Settings.</p>}
      <table class="keys-table">
        <thead class="unseen">
          <tr>
            <th>Key</th>
            <th>Does</th>
          </tr>
        </thead>
        <tbody>
          {rowsFor(guide).map(([keys = "", does]) => (
            <tr key={keys}>
              <th scope="row">
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
