// "How to play": the game's own guide, around what is the same in every game.
import type { Guide } from "../games/guides.ts";
import { Awaiting, currentScene, useGuide } from "./parts.tsx";
import { openScreen } from "./route.ts";

const MOVING = [
  "Tap a card to play it. If it has a choice, its places light up: tap one.",
  "Or drag it, or double-tap it for its best place. A right-click sends home all that can go.",
];

const HINTING = "Following hints wins whenever the solver can.";

function coachLines({ hinting = HINTING, lacks = [] }: Guide, piece: string): string[] {
  const peeking = ` They see hidden ${piece}s, unless you choose Fair hints in Settings.`;
  const finishing = "Auto Complete appears when the rest is routine, and plays it for you.";
  return [
    hinting + (lacks.includes("hidden pieces") ? "" : peeking),
    "The menu can tell you if you can still win, and review which move lost a game.",
    ...(lacks.includes("Auto Complete") ? [] : [finishing]),
  ];
}

const UNDOING = [
  "Is undo cheating?",
  "That is up to you. Wins with undo or hints count, and the statistics also show how many you won without.",
];

const QUESTIONS = [
  [
    "What counts as a game played?",
    "One that you finish, or give up with New game or Restart after making a move. Closing the page, following a link or changing game is never a loss. Each set of rules has its own statistics.",
  ],
  [
    "I pressed New game by mistake.",
    "Press Undo. If you have moved since, the menu has Back to the last game.",
  ],
  [
    "Where are my games kept?",
    "In this browser, on this device. Nothing is sent anywhere. To move them, use Backup and restore in the menu.",
  ],
  [
    "Does it work offline?",
    "Yes, after one visit; the menu says when it is ready. To install it, choose Install in the menu, or Add to Home Screen in your browser's.",
  ],
];

export function Help() {
  const { piece, hasSolver, canRestart } = currentScene();
  const guide = useGuide();
  if (!guide || guide instanceof Error) return <Awaiting fault={guide} />;
  const { Rules, Advice, questions, handling } = guide;
  const controls = [
    ...(handling?.touch ?? MOVING),
    `${canRestart ? "Undo and Redo go as far as you like. " : ""}Hint shows a move, and why.`,
    ...(hasSolver ? coachLines(guide, piece) : ["Hints use only what you have seen."]),
  ];
  return (
    <div class="prose">
      <Rules />
      <h3>Controls</h3>
      <ul>
        {controls.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <button type="button" class="button" onClick={() => openScreen("keys")}>
        Keyboard shortcuts
      </button>
      <Advice />
      <h3>Common questions</h3>
      {[...questions, ...(canRestart ? [UNDOING] : []), ...QUESTIONS].map(([question, answer]) => (
        <details key={question}>
          <summary>{question}</summary>
          <p>{answer}</p>
        </details>
      ))}
    </div>
  );
}
