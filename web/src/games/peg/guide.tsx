import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";

function Rules() {
  return (
    <>
      <p>Jump pegs over one another to take them off the board, until only one is left.</p>
      <h3>The rules</h3>
      <Example
        game="peg"
        deal={1}
        next="d2-d4"
        caption="The peg in d2 can jump into the centre. That takes the peg in d3."
      />
      <ul>
        <li>A peg jumps over a peg beside it, into the empty hole just beyond.</li>
        <li>The peg that was jumped goes to the tray.</li>
        <li>Jumps follow the lines cut in the board. No peg moves without jumping.</li>
        <li>One peg left wins, wherever it is. In the centre, it is a perfect finish.</li>
        <li>With more pegs left and no jump, you are stuck.</li>
      </ul>
      <h3>The boards</h3>
      <p>To change the board, press the game's name at the top of the table.</p>
      <ul>
        <li>
          <b>English.</b> A cross of 33 holes, with the centre empty.
        </li>
        <li>
          <b>European.</b> Four more holes, and much harder. The hole above the centre is empty.
        </li>
        <li>
          <b>Triangle.</b> 15 holes, with the top corner empty.
        </li>
      </ul>
      <Example
        game="peg"
        deal={1}
        rules={{ board: "triangle" }}
        moves="a3-a1"
        next="c3-a3"
        caption="On the triangle, pegs jump across and along both slopes."
      />
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Fetch the corners early.</b> A peg in a corner can't be jumped. It has to jump out, and
          needs a neighbour for that.
        </li>
        <li>
          <b>Keep the pegs together.</b> One that is left alone at the edge is seldom reached again.
        </li>
        <li>
          <b>Clear one arm at a time.</b> Leave pegs in the middle to help with the next.
        </li>
        <li>
          <b>Take three in a row.</b> Find an end of the row with a peg on one side and a hole on
          the other. Jump that peg across, jump the far peg of the row into the gap, and jump back.
          The row is gone, and nothing else has changed.
        </li>
      </ul>
    </>
  );
}

export const guide: Guide = {
  Rules,
  Advice,
  questions: [
    ["Can every board be won?", "Yes. Each always starts the same way, and that start can be won."],
    [
      "Why isn't the European board's centre empty?",
      "That start has been proved impossible. Nor can a game that starts with one empty hole end in this board's centre.",
    ],
    [
      "Does a run of jumps count as one move?",
      "No. Each jump is a move, so every win on a board takes the same number. Play for time, and for a win without help.",
    ],
  ],
  switches: { oneTap: ["One tap makes a jump", "The one that looks best, if there is a choice"] },
  lacks: ["Auto Complete", "hidden pieces"],
  keys: [["F", "Jump with this peg, the best way if it has a choice"]],
  handling: {
    touch: [
      "Tap a peg to jump. If it has a choice, the holes light up: tap one.",
      "Or drag it, or double-tap it for the jump that looks best.",
    ],
    enter: "Pick up a peg, or put it in a hole. Twice quickly makes its jump",
  },
  hinting: "Following hints wins whenever the solver can, and in the centre if that is possible.",
};
