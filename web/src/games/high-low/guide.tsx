import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";
import { COVER } from "./look.ts";

function Rules() {
  return (
    <>
      <p>Call whether the next card is higher or lower, and see how long a streak you can make.</p>
      <h3>The rules</h3>
      <Example
        game="high-low"
        {...COVER}
        caption="The large card is the one to call on. Those that have gone lie above it, from the twos to the aces."
      />
      <p>There is one deck. Twos are lowest, aces are highest, and suits don't matter.</p>
      <ul>
        <li>A right call adds one to your streak.</li>
        <li>A card of the same rank keeps your streak, but doesn't add to it.</li>
        <li>A wrong call ends the run.</li>
        <li>Getting through the whole deck wins.</li>
      </ul>
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Start from the eight.</b> It is the middle rank: call higher below it, and lower above.
        </li>
        <li>
          <b>Read the ladder.</b> A card that has gone can't come again. Once more low cards than
          high ones have gone, higher is the call on an eight, and in time on a nine.
        </li>
      </ul>
    </>
  );
}

export const guide: Guide = {
  Rules,
  Advice,
  questions: [
    [
      "Why is there no undo or restart?",
      "You have seen the next card, so a second try would be no guess.",
    ],
    [
      "What does the hint mean by safe?",
      "That the run goes on: the call is right, or the rank is equal. It counts the cards that you haven't seen, and never looks at their order.",
    ],
    [
      "Is the whole deck possible?",
      "Yes, but it is very rare, even if every call is the best one. Play for your best streak.",
    ],
  ],
  lacks: ["picking up"],
  keys: [
    ["W", "Call higher"],
    ["S", "Call lower"],
  ],
  handling: { touch: ["Press Higher or Lower."], enter: "Press the button that has the focus" },
};
