import { Example } from "../../screens/Example.tsx";
import type { Guide } from "../guides.ts";

const DEAL = { game: "mahjong", deal: 3 };

const TILES = [
  ["Dots, bamboo and characters, 1 to 9", "The same number and suit"],
  ["Winds: E, S, W and N", "The same wind"],
  ["Dragons: red, green and white", "The same dragon"],
  ["Flowers, in pink", "Any flower"],
  ["Seasons, in teal", "Any season"],
];

function Rules() {
  return (
    <>
      <p>Clear all 144 tiles by removing matching pairs. Every deal can be cleared.</p>
      <h3>The rules</h3>
      <p>
        Both tiles of a pair must be free. A tile is free when nothing lies on it, and its left or
        its right side is open. An open top or bottom edge doesn't count.
      </p>
      <Example
        {...DEAL}
        next="g4+l3"
        caption="The Turtle. The bright tiles are free, and the two in gold are a pair."
      />
      <h3>What matches what</h3>
      <table>
        <thead>
          <tr>
            <th>Tile</th>
            <th>Match</th>
          </tr>
        </thead>
        <tbody>
          {TILES.map((row) => (
            <tr key={row[0]}>
              <th scope="row">{row[0]}</th>
              <td>{row[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>There are four of each kind. The one of bamboo is a bird, and the white dragon a frame.</p>
      <h3>Layouts</h3>
      <p>Press the game's title to choose the Turtle, the Pagoda or the Fortress.</p>
      <Example
        {...DEAL}
        rules={{ layout: "pagoda" }}
        caption="The Pagoda has the largest tiles on an upright phone."
      />
    </>
  );
}

function Advice() {
  return (
    <>
      <h3>At a dead end</h3>
      <p>
        When no two free tiles match, undo, or press Shuffle. It deals the tiles that are left into
        the same places, in a way that can be cleared. No shuffle can part two tiles in one stack,
        so it is offered early if your last pairs would leave only that.
      </p>
      <h3>Good habits</h3>
      <ul>
        <li>
          <b>Work on tall stacks and long rows.</b> They hold back the most tiles.
        </li>
        <li>
          <b>Take what is safe.</b> If all four of a kind are free, or the last two, they can go.
        </li>
        <li>
          <b>Think when three are free.</b> Leave the one that is in nothing's way.
        </li>
        <li>
          <b>Let an idle pair wait.</b> If it frees nothing, each of the two may be needed for a
          buried twin.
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
      "If every deal can be cleared, how do I get stuck?",
      "Four like tiles can be paired in three ways. A wrong way may leave the last two in one stack, or each waiting on a pair that waits on it.",
    ],
    [
      "Does a win with a shuffle count?",
      "Yes, but it is counted apart from clean wins, and sets no best time or moves. Can I still win?, hints and reviews are about clearing the table without one.",
    ],
    [
      "Can I turn off the shading?",
      "Yes, with Highlight free tiles in Settings. Large print there gives each tile a big numeral.",
    ],
  ],
  switches: {
    oneTap: ["One tap removes a pair", "The tile goes with its best match"],
    safeHome: ["Safe pairs go by themselves", "Only those that can't cost you the game"],
    highlightFree: ["Highlight free tiles", "Shades those that can't be picked up yet"],
  },
  keys: [
    ["F", "Remove the tile that you hold, or this one, with its best match"],
    ["S", "Shuffle, at a dead end"],
  ],
  handling: {
    touch: [
      "Tap a tile and then its match, or drag one onto the other.",
      "Double-tap, double-click or right-click a tile to remove it with its best match.",
    ],
    enter: "Pick a tile, and then its match. Twice quickly finds the match for you",
  },
};
