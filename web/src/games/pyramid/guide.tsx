import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";

const DEAL = { game: "pyramid", deal: 3 };
const OPENING = "Ks draw 6d+7c";

const PAIRS = [
  ["Ace (1)", "Queen (12)"],
  ["2", "Jack (11)"],
  ["3", "10"],
  ["4", "9"],
  ["5", "8"],
  ["6", "7"],
  ["King (13)", "Nothing: it goes alone"],
];

function Rules() {
  return (
    <>
      <p>Clear the pyramid by removing pairs of cards that add to 13. Suits don't matter.</p>
      <h3>The set-up</h3>
      <Example
        {...DEAL}
        next="Ks"
        caption="Twenty-eight cards in seven rows. The tray holds the stock, its face-up top card and the waste. The king can go at once."
      />
      <p>
        A card is open once both of the cards that overlap it have gone. Until then it is shaded.
        The other 24 cards are the stock, and they don't have to be cleared.
      </p>
      <h3>The rules</h3>
      <p>
        Remove any two open cards that add to 13, or a king on its own. The top of the stock and the
        top of the waste are open too: each pairs with the pyramid, or with the other.
      </p>
      <Example
        {...DEAL}
        moves="Ks draw"
        next="6d+7c"
        caption="The six on the stock takes the seven, which uncovers the queen of diamonds."
      />
      <p>
        Tap Draw to move the stock's top card to the waste and see the next. When the stock is
        empty, tap Recycle: the waste turns over, in the same order. You have two recycles, so three
        passes in all.
      </p>
      <Example
        {...DEAL}
        moves={OPENING}
        next="Ad+Qd"
        caption="Two cards of the pyramid go together, and no spare card is spent."
      />
      <h3>What pairs with what</h3>
      <table>
        <thead>
          <tr>
            <th>Card</th>
            <th>Partner</th>
          </tr>
        </thead>
        <tbody>
          {PAIRS.map(([card, partner]) => (
            <tr key={card}>
              <th scope="row">{card}</th>
              <td>{partner}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>When a game is stuck</h3>
      <p>
        The game is stuck when no series of moves can take another card from the pyramid. You are
        told so straight away, even with cards left to draw, if none of them can help. Undo and try
        another way, restart, or deal again.
      </p>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Read the pyramid first.</b> A card can never pair with one that lies over it or under
          it, however many rows apart. Count the partners that it has left.
        </li>
        <li>
          <b>Pair within the pyramid.</b> That clears two cards, and keeps the spare ones for later.
        </li>
        <li>
          <b>Save a partner for the apex.</b> It lies under every other card, so unless it is a king
          its partner must come from the stock or the waste.
        </li>
      </ul>
      <h3>Common mistakes</h3>
      <ul>
        <li>Pairing the stock with the waste when the pyramid still needs one of the two.</li>
        <li>Taking the wrong one of two equal cards, and leaving its twin over their partners.</li>
        <li>Drawing past a card that fits in the last pass.</li>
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
      "No. Even with every card known, about two in three can be. In nearly all the rest, the pyramid itself buries a card's partners.",
    ],
    [
      "Can a card pair with the one that covers it?",
      "No. Both cards must be open, even if the partner is the only card in the way.",
    ],
    [
      "Which cards are safe to go by themselves?",
      "Kings. With that setting on, each is removed as soon as it is open.",
    ],
  ],
  switches: {
    oneTap: ["One tap removes a pair", "The card goes with its best partner"],
    safeHome: ["Kings go by themselves", "As soon as they are free"],
    stockBottom: ["Stock at the bottom", "Under your thumb"],
  },
  keys: [
    ["D", "Draw from the stock, or recycle"],
    ["S", "Pick the top card of the stock"],
    ["W", "Pick the top card of the waste"],
    ["1–7", "Pick the lowest card that is so far along its row"],
    ["F", "Remove the card that you hold, or this one, with its best partner"],
  ],
  handling: {
    touch: [
      "Tap a card to remove it with its partner. If it has a choice, they light up: tap one.",
      "Or drag one onto the other, or double-tap a card for its best partner.",
    ],
    enter: "Pick a card, and then its partner. Twice quickly finds the partner for you",
  },
};
