import { guideOf } from "../games/guides.ts";
import { settings } from "../storage/settings.ts";
import { Awaiting, currentScene, useAnswer } from "./parts.tsx";
import { LETTER_KEYS } from "./shortcuts.ts";

const MOVING = "Pick up a card, or put it down. Twice quickly sends it home";
const ALWAYS = [
  ["← → ↑ ↓", "Move about the table"],
  ["Shift+← Shift+→", "Move only among what can be picked up"],
  ["Esc", "Put back what you picked up"],
  ["Ctrl+Z ⌘Z", "Undo"],
  ["Ctrl+Y ⇧⌘Z", "Redo"],
];

export function Keys() {
  const letters = Object.entries(LETTER_KEYS).map(([key, [does]]) => [key.toUpperCase(), does]);
  const guide = useAnswer(() => guideOf(currentScene().view.game));
  if (!guide || guide instanceof Error) return <Awaiting fault={guide} />;
  const { keys, handling } = guide;
  const rows = [...keys, ["Enter Space", handling?.enter ?? MOVING], ...ALWAYS, ...letters];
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
          {rows.map(([keys = "", does]) => (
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
