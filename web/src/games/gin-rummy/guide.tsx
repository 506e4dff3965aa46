import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";

const ENDINGS = [
  ["Knock", "The knocker has less deadwood, and scores the difference"],
  ["Undercut", "The other has the same or less, and scores the difference and 25"],
  ["Gin", "The knocker has none, and scores the other's deadwood and 25"],
  ["Draw", "Two cards are left in the stock, and nobody scores"],
];

function Rules() {
  return (
    <>
      <p>Draw and discard to turn your ten cards into melds, and knock before North does.</p>
      <h3>Melds and deadwood</h3>
      <p>
        A meld is a <b>set</b> of three or four of a rank, or a <b>run</b> of three or more of a
        suit in order. Aces are low, and no card is in two melds. The cards left over are{" "}
        <b>deadwood</b>: an ace counts 1, a court card 10, and any other its number.
      </p>
      <Example
        game="gin-rummy"
        deal={128}
        next="take"
        caption="Melds are found for you, and tinted green. This king makes a run with the jack and queen of hearts."
      />
      <h3>The rules</h3>
      <ul>
        <li>
          Whoever didn't deal may take the first upcard, or pass it to the dealer. If both pass, the
          first draws from the stock. North deals the first hand, and you then take turns.
        </li>
        <li>On your turn, draw from the stock or take the top discard. Then discard a card.</li>
        <li>The card that you have just taken from the discards can't go straight back.</li>
        <li>
          If your discard leaves deadwood of 10 or less you may <b>knock</b>, which ends the hand.
        </li>
        <li>
          The other player then <b>lays off</b> any cards that fit the knocker's melds, unless the
          knocker has no deadwood, which is <b>gin</b>.
        </li>
      </ul>
      <h3>Scoring</h3>
      <ul>
        {ENDINGS.map(([ending, score]) => (
          <li key={ending}>
            <b>{ending}.</b> {score}.
          </li>
        ))}
      </ul>
      <p>The first to 100 wins the match.</p>
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Take a discard if it melds,</b> or is very low. Otherwise the stock usually does
          better, and tells North nothing.
        </li>
        <li>
          <b>Keep cards that can meld in many ways.</b> Two sevens and the eight of one's suit wait
          for four different cards. Don't wait for one that is buried in the discards.
        </li>
        <li>
          <b>Watch what North takes,</b> and don't throw its neighbours.
        </li>
        <li>
          <b>Knock early.</b> Waiting for gin gives North time to knock first.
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
      "No. It knows its own, the discards, and which upcards you took or left.",
    ],
    [
      "Can I arrange my cards myself?",
      "There is no need. Your melds, and your lay-offs at the end, always leave the least deadwood.",
    ],
    ["Are there box, game or big gin bonuses?", "No. Only gin and an undercut earn a bonus."],
  ],
  keys: [
    ["D", "Draw from the stock"],
    ["T", "Take the top discard, or throw the card that you hold"],
    ["C", "Go to your cards"],
    ["P", "Pass the first upcard"],
    ["K", "Knock or go gin, discarding the card that you hold"],
    ["X", "Deal the next hand"],
  ],
  handling: {
    touch: [
      "Tap the stock or the top discard to take a card. It is ringed in blue in your hand.",
      "To discard, double-tap a card, drag it onto the discards, or tap it and press Discard.",
      "To knock, tap your discard. Knock or Gin shows if that card allows it.",
    ],
    enter: "Take this card, or pick it up to discard",
  },
};
