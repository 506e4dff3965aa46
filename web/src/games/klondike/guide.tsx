import { Example } from "../../screens/Example.tsx";
import { Places } from "../../screens/Places.tsx";
import type { Guide } from "../guides.ts";

const DEAL = { game: "klondike", deal: 24 };
const OPENING = "t6-t5 t5-t4x2";
const LATER = `${OPENING} t4-t2x3 t3-f draw draw draw w-f draw w-t1 t5-t1 draw w-t7 draw draw draw w-t7 draw w-t5 t3-t5`;

const PLACES = [
  ["A column", "One rank lower and the other colour, with any cards on it", "A black 6 on a red 7"],
  ["An empty column", "A king, with any cards on it", "Never a queen"],
  ["A foundation", "The next card of its suit, on its own", "The 3 of hearts on the 2"],
  ["An empty foundation", "The ace of its suit", "Aces come first"],
  ["The stock or waste", "Nothing", "Cards only leave them"],
];

function Rules() {
  return (
    <>
      <p>Bring all 52 cards home to the four foundations, each suit from ace to king.</p>
      <h3>The set-up</h3>
      <Example
        {...DEAL}
        caption="At the top: the stock, a place for the waste, and four foundations. Below: seven columns."
      />
      <p>
        The columns hold one to seven cards, and only the last card of each is face up. The other 24
        cards are the stock.
      </p>
      <h3>The rules</h3>
      <p>
        Columns build downwards, red on black and black on red. You can move a whole face-up run, or
        just its lower part. A card that you uncover turns up by itself.
      </p>
      <Example
        {...DEAL}
        moves={OPENING}
        next="t4-t2x3"
        caption="The black eight goes onto the red nine, and takes the seven and the six along."
      />
      <p>
        Tap the stock to draw one card, or three, onto the waste. Only the top card of the waste can
        be played. When the stock is empty, tap its place to recycle: the waste turns over, in the
        same order. If your rules limit recycles, the stock shows how many are left, and a cross
        when it is spent.
      </p>
      <Example
        {...DEAL}
        moves={LATER}
        next="t3-f"
        caption="The two of diamonds goes home, which empties a column for the king of hearts."
      />
      <Places rows={PLACES} />
      <p>The top card of a foundation may come back to a column where it fits.</p>
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>When a game is stuck</h3>
      <p>
        Once you have been through the stock, the game is stuck if no series of moves can turn a
        card, play one from the waste or bring more cards home. You are told so straight away, and
        never while a win is still possible. Undo and try another way, restart, or deal again.
      </p>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Turn hidden cards first.</b> Given a choice, uncover the column that hides the most.
        </li>
        <li>
          <b>Don't rush middle cards home.</b> Aces and twos can always go. A red five may still be
          needed to hold a black four.
        </li>
        <li>
          <b>Be patient with an empty column.</b> Keep it for a king that is covering hidden cards,
          or for the colour that your queens need.
        </li>
      </ul>
      <h3>Common mistakes</h3>
      <ul>
        <li>Playing a waste card where its twin from a column would have turned a card.</li>
        <li>Emptying a column when no king is waiting, and losing a place to build.</li>
        <li>Drawing past a card that fits, with few recycles to bring it round again.</li>
        <li>Forgetting that a card can come back from a foundation.</li>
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
      "Every new game here can, unless you choose Any shuffle. Of all shuffles, about nine in ten can be won at draw 1 and eight in ten at draw 3, by a player who knows every card.",
    ],
    [
      "How is the standard score counted?",
      "5 for a card from the waste to a column, 5 for turning a card and 10 for a card home. Taking one back costs 15. A recycle costs 100 at draw 1, and 20 from the fourth pass at draw 3. The score never falls below 0.",
    ],
    [
      "And in Vegas?",
      "A deal costs $52, and each card that stays home earns $5. You have one pass through the stock at draw 1, and three at draw 3. The money is pretend.",
    ],
  ],
  switches: {
    oneTap: ["One tap plays the best move", "Tap again for the card's next place"],
    fourColour: ["Four-colour deck", "Red and orange build on black and blue"],
    safeHome: ["Safe cards go home by themselves", "Only those that nothing can need"],
    stockBottom: ["Stock at the bottom", "Under your thumb"],
    bank: ["Running bank in Vegas", "Carries your winnings from deal to deal"],
  },
  keys: [
    ["D", "Draw from the stock, or recycle"],
    ["W", "Pick up the top card of the waste"],
    ["1–7", "Pick up a column, or put down on it whichever part fits"],
    ["F", "Send the card that you hold, or the top card of this pile, home"],
  ],
};
