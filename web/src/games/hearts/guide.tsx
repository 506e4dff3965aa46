import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";
import { EXAMPLE } from "./example.ts";

function Rules() {
  return (
    <>
      <p>Take as few hearts as you can, and keep clear of the queen of spades.</p>
      <h3>The pass</h3>
      <Example
        game="hearts"
        deal={EXAMPLE.deal}
        next="Jc+Kc+Kd"
        caption="Pass the cards that are likeliest to take points."
      />
      <p>
        Four players get thirteen cards each, and each passes three: to the left in the first hand,
        then to the right, then across. In the fourth hand nobody passes, and the round begins
        again. The cards that come to you are marked until the first trick is over.
      </p>
      <h3>The play</h3>
      <Example
        game="hearts"
        {...EXAMPLE}
        next="Ts"
        caption="The cards that you can't play are shaded. The last trick lies by its taker."
      />
      <ul>
        <li>The two of clubs leads to the first trick, and play goes to the left.</li>
        <li>Follow suit if you can. If you can't, play any card.</li>
        <li>
          The highest card of the suit led takes the trick, and leads to the next. Aces are high,
          and there are no trumps.
        </li>
        <li>
          Neither a heart nor the queen of spades may go on the first trick, unless you hold nothing
          else.
        </li>
        <li>
          You may lead a heart only once one has been played, which breaks hearts, or if you hold
          nothing else.
        </li>
      </ul>
      <h3>Scoring</h3>
      <p>
        Each heart that you take counts 1, and the queen of spades 13. Take all 26 and you shoot the
        moon: you score nothing, and the others 26 each. Beside each name are the total and the
        points of this hand. The match ends when someone reaches 100, and the lowest total wins. If
        two share the lowest, another hand is played.
      </p>
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Keep your low spades.</b> They guard the queen, king and ace. With none of those three,
          lead spades to drive the queen out.
        </li>
        <li>
          <b>Empty a suit.</b> Whenever it is led, you can throw away your worst card.
        </li>
        <li>
          <b>Play high cards early.</b> The first round of clubs or diamonds seldom has points.
        </li>
        <li>
          <b>Watch for the moon.</b> If one player has every point so far, take a heart yourself.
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
      "Can the computer see my cards?",
      "No. Each opponent knows its own cards, those that it passed and those that have been played. Hints know only what you do.",
    ],
    [
      "Does the queen of spades break hearts?",
      "No, only a heart does. She may be led to any trick but the first.",
    ],
    [
      "How do the two levels differ?",
      "Casual opponents play low and throw away high cards. Strong ones count cards, note who has run out of a suit, guard against the moon and sometimes shoot it.",
    ],
  ],
  keys: [
    ["P", "Pass the three cards that you have chosen"],
    ["T", "Say who has played what to this trick"],
    ["L", "Say who played what to the last trick"],
    ["X", "Deal the next hand"],
  ],
  handling: {
    touch: [
      "To pass, tap three cards and then press Pass. Tap a card again to put it back.",
      "Tap a card to play it, or drag it to the middle.",
      "Tap the last trick to be told who played what.",
    ],
    enter: "Play this card, or choose it to pass",
  },
};
