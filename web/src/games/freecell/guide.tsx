import { Example } from "../../screens/Example.tsx";
import { Places } from "../../screens/Places.tsx";
import type { Guide } from "../guides.ts";

const DEAL = { game: "freecell", deal: 22 };
const OPENING = "t1-t8 t7-t6 t2-t7 t2-t8 t4-t2";

const PLACES = [
  ["A column", "One rank lower and the other colour, with its run", "A black 6 on a red 7"],
  ["An empty column", "Any card or run", "It needn't be a king"],
  ["A free cell", "The top card of any column", "One card to a cell"],
  ["A foundation", "The next card of its suit, from the ace", "It can't come back"],
];

function Rules() {
  return (
    <>
      <p>Bring all 52 cards home to the four foundations, each suit from ace to king.</p>
      <h3>The set-up</h3>
      <Example
        {...DEAL}
        caption="At the top: four cells and four foundations. Below: eight columns."
      />
      <p>Every card is dealt face up, so you can plan from the first move to the last.</p>
      <h3>The rules</h3>
      <p>
        Columns build downwards, red on black and black on red. A run moves at once if there is room
        to move it card by card: one card, and one more for each free cell. Each empty column
        doubles that, unless it is where the run is going.
      </p>
      <Example
        {...DEAL}
        moves={OPENING}
        next="t2-t4x3"
        caption="Four free cells allow a run of five, so these three can go onto the red five."
      />
      <p>A cell holds any one card, until you move it to a column or send it home.</p>
      <Example
        {...DEAL}
        moves={`${OPENING} t2-t4x3 t1-c1`}
        next="t1-c2"
        caption="The seven waits in a cell. Once the three does too, the ace of spades can go home."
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
        With no free cell and no empty column, the game is stuck if moves can only shift cards back
        and forth. You are never told so while a win is still possible. Undo and try another way,
        restart, or deal again.
      </p>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Find the aces and twos first.</b> Work out how to reach them before you move anything.
        </li>
        <li>
          <b>Know how a card will leave its cell.</b> Each one that stays shortens every run that
          you can move.
        </li>
        <li>
          <b>Work for an empty column.</b> It holds a whole run, and doubles the length of a move.
        </li>
      </ul>
      <h3>Common mistakes</h3>
      <ul>
        <li>Building a long run on top of a low card that you will soon need.</li>
        <li>Sending one colour home far ahead of the other, which then has nothing to build on.</li>
        <li>Putting a king in a cell, when only an empty column can take it out.</li>
      </ul>
    </>
  );
}

export const guide: Guide = {
  Rules,
  Advice,
  questions: [
    ["Can every deal be won?", "Very nearly. Of deals 1 to 32000, only 11982 can't be."],
    [
      "Are these the deals of Windows FreeCell?",
      "Yes. A deal number gives the same cards in both.",
    ],
    [
      "Why won't my run move?",
      "There isn't room for it. With no free cell and no empty column, cards move one at a time.",
    ],
  ],
  switches: {
    oneTap: ["One tap plays the best move", "Tap again for the card's next place"],
    fourColour: ["Four-colour deck", "Red and orange build on black and blue"],
    safeHome: ["Safe cards go home by themselves", "Only those that nothing can need"],
    stockBottom: ["Cells at the bottom", "With the foundations, under your thumb"],
  },
  lacks: ["hidden pieces"],
  keys: [
    ["1–8", "Pick up a column's run, or put down on it whichever part fits"],
    ["Z X C V", "Pick up from a cell, or put down in it"],
    ["F", "Send the card that you hold, or the top card of this pile, home or to a cell"],
  ],
};
