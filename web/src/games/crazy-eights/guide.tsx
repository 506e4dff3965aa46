import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";

const VALUES = [
  ["An eight", "50"],
  ["A king, queen or jack", "10"],
  ["An ace", "1"],
  ["Any other", "Its number"],
];

function Rules() {
  return (
    <>
      <p>Be the first to play all your cards, by matching the suit or the rank on the discards.</p>
      <h3>The set-up</h3>
      <Example
        game="crazy-eights"
        rules={{ players: 3 }}
        deal={5}
        next="Qs"
        caption="Three players. The cards that you can't play are shaded."
      />
      <p>
        Two players get seven cards each, and three or four get five. One more card starts the
        discards; if it is an eight, it goes under the stock. You lead the first hand, and the lead
        then moves to the left.
      </p>
      <h3>The rules</h3>
      <ul>
        <li>Play a card of the same suit as the top one, or of the same rank.</li>
        <li>
          An eight goes on anything, and you name the suit that must follow it, unless it is your
          last card.
        </li>
        <li>If you can't play, draw until you can. If you can play, you must.</li>
        <li>
          When the stock ends, the discards under the top one are shuffled into a new one, up to
          five times in a hand.
        </li>
      </ul>
      <h3>Scoring</h3>
      <p>
        Whoever goes out scores the cards that the others still hold. If a player can neither play
        nor draw, the hand is blocked: the lowest count scores its difference from each of the
        others. The first to 100 wins the match.
      </p>
      <table>
        <thead>
          <tr>
            <th>Card</th>
            <th>Counts</th>
          </tr>
        </thead>
        <tbody>
          {VALUES.map(([card, value]) => (
            <tr key={card}>
              <th scope="row">{card}</th>
              <td>{value}</td>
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
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Save your eights.</b> One in hand means that you won't have to draw.
        </li>
        <li>
          <b>Remember who drew.</b> A player who draws on hearts has no hearts, so play hearts to
          them again.
        </li>
        <li>
          <b>Keep a card of each suit.</b> Play from your longest, and from the top.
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
      "No. It knows its own, the discards, how many cards each player holds, and who has had to draw.",
    ],
    ["Do twos, queens or aces do anything special?", "No. Only eights do."],
  ],
  keys: [
    ["D", "Draw from the stock"],
    ["1–4", "Name clubs, diamonds, hearts or spades for the eight that you hold"],
    ["X", "Deal the next hand"],
  ],
  handling: {
    touch: [
      "Tap a card to play it, or drag it onto the discards. For an eight, then press a suit.",
      "Tap the stock to draw.",
    ],
    enter: "Play this card, or pick up an eight",
  },
};
