import { Example } from "../../screens/Example.tsx";
import { Places } from "../../screens/Places.tsx";
import type { Guide } from "../guides.ts";

const DEAL = { game: "spider", deal: 67, rules: { suits: 2 } };
const OPENING = "t6-t7 t8-t5 t9-t3 t9-t7 t10-t9 t6-t10 t6-t10";
const LATER = `${OPENING} t10-t3x3 t10-t3 t3-t1x6 t1-t7x6 t3-t5 t3-t1 t3-t7`;

const PLACES = [
  ["A column", "One rank lower, of any suit, with its run", "Any 6 on any 7"],
  ["An empty column", "Any card, or run in one suit", "A king can go nowhere else"],
  ["The finished runs", "Nothing", "A whole suit goes there by itself"],
];

function Rules() {
  return (
    <>
      <p>Make eight runs from king down to ace, each in one suit.</p>
      <h3>The set-up</h3>
      <Example
        {...DEAL}
        caption="At the top: the stock, and a place for finished runs. Below: ten columns."
      />
      <p>
        There are 104 cards, in one, two or four suits. The columns hold 54, and only the last card
        of each is face up. The other 50 are the stock.
      </p>
      <h3>The rules</h3>
      <p>
        Columns build downwards in any suit, but cards move together only if they run down in one
        suit. A card that you uncover turns up by itself.
      </p>
      <Example
        {...DEAL}
        moves={OPENING}
        next="t10-t3x3"
        caption="The eight, seven and six are all hearts, so they go onto the nine as one."
      />
      <p>
        Tap the stock to deal a card onto every column. It has five deals, and shows how many are
        left. You can't deal while a column is empty.
      </p>
      <Example
        {...DEAL}
        moves={LATER}
        next="t5-t7x3"
        caption="The three, two and ace finish a run of hearts, which then leaves the table."
      />
      <Places rows={PLACES} />
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>When a game is stuck</h3>
      <p>
        Once the stock is gone, the game is stuck if moves can only shift cards back and forth. It
        is also stuck if fewer than ten cards are left on the table, as they can't fill the columns
        for a deal. You are never told so while a win is still possible.
      </p>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Build in suit.</b> When you must mix suits, start with the highest cards.
        </li>
        <li>
          <b>Work for an empty column.</b> Use it to sort mixed runs, and try to leave it empty
          again.
        </li>
        <li>
          <b>Deal last.</b> First turn every card that you can and join every suit, as a deal covers
          them all.
        </li>
      </ul>
      <h3>Common mistakes</h3>
      <ul>
        <li>Giving your only empty column to a king, which can't leave until its suit is whole.</li>
        <li>Covering a two with an ace of another suit. Nothing builds on an ace.</li>
        <li>Forgetting that you can split a run to fill a column, and so deal.</li>
      </ul>
    </>
  );
}

export const guide: Guide = {
  Rules,
  Advice,
  questions: [
    [
      "Can every deal be won?",
      "Nearly every one, by a player who knows the hidden cards. Without that, one suit is easy, two are a fair fight and four are hard.",
    ],
    [
      "How is the score counted?",
      "You start with 500. Each move or deal costs 1, and each finished run earns 100.",
    ],
    [
      "Why is a column in two parts?",
      "On a low screen, a very tall column carries on beside itself, so that its cards stay large enough to read.",
    ],
  ],
  switches: {
    oneTap: ["One tap plays the best move", "Tap again for the card's next place"],
    stockBottom: ["Stock at the bottom", "Under your thumb"],
  },
  keys: [
    ["D", "Deal from the stock"],
    ["1–9 0", "Pick up a column's run, or put down on it whichever part fits. 0 is column 10"],
    ["F", "Move the card that you hold, or the top card of this column, to its best place"],
  ],
};
