import type { Room } from "../board/layout.ts";
import type { Guide } from "../games/guides.ts";
import { lookOf } from "../games/registry.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { useGuide } from "./guide.ts";
import { currentScene, Loading } from "./parts.tsx";

type Row = [keys: string[], does: string | undefined];

/** No pile's key depends on the room. */
const ANY_ROOM: Room = {
  width: 1000,
  height: 700,
  face: "classic",
  leftHanded: false,
  stockBottom: false,
  largePrint: false,
};

/** A described game's own keys, from those that its look gives its piles. */
function pileKeys(picksUp: boolean): string[][] {
  const { view } = currentScene();
  const look = lookOf(view.game);
  const given = Object.entries(look.layout(view, ANY_ROOM).keys ?? look.keys);
  const keysOf = (letter: string) => {
    const piles = view.piles.filter(({ name }) => name[0] === letter);
    // Of a key's piles, the first is the one to go by.
    const keys = piles.flatMap(
      ({ name }) => given.find(([, to]) => [to].flat()[0] === name)?.[0] ?? [],
    );
    const listed = keys.join(" ").toUpperCase();
    return listed.replace(/^1(?: ([2-9]))+/, "1–$1");
  };
  const cells = "cells" in view.counters;
  const sending = "runs" in view.counters ? t("keys-best") : t("keys-home", { cells });
  const rows = [
    [keysOf("s"), "deals" in view.counters ? t("keys-deal") : t("keys-draw")],
    [picksUp ? keysOf("w") : "", t("keys-waste")],
    [keysOf("r"), t("keys-reserve")],
    [keysOf("t"), t("keys-columns", { picksUp })],
    [keysOf("p"), t("keys-peaks")],
    [keysOf("c"), t("keys-cells")],
    picksUp ? ["F", sending] : ["Enter", t("keys-play")],
  ];
  return rows.filter(([keys]) => keys);
}

/** Only the keys that do something in the game on the table. */
function rowsFor({ keys: listed, lacks, isDescribed }: Guide): Row[] {
  const { hasSolver, canRestart, piece } = currentScene();
  const shift = (key: string) => t("keys-shift", { key });
  const control = (key: string) => t("keys-control", { key });
  const picksUp = !lacks.includes("picking-up");
  const keys = isDescribed ? pileKeys(picksUp) : listed;
  const isEnter = ([names]: string[]) => names === "Enter";
  const own = keys.filter((row) => !isEnter(row));
  const rows: (Row | false)[] = [
    ...own.map(([names = "", does]): Row => [names.split(" "), does]),
    [[t("keys-enter"), t("keys-space")], keys.find(isEnter)?.[1] ?? t("keys-pick-up")],
    [[..."←→↑↓"], t("keys-move")],
    picksUp && [[shift("←"), shift("→")], t("keys-move-among", { piece })],
    picksUp && [[t("keys-escape")], t("keys-put-back", { piece })],
    [["H"], t("keys-hint")],
    hasSolver && [["Q"], t("keys-why-not")],
    hasSolver && [["I"], t("button-can-i-win")],
    canRestart && [["U", control("Z"), "⌘Z"], t("button-undo")],
    canRestart && [["Y", control("Y"), "⇧⌘Z"], t("button-redo")],
    hasSolver && !lacks.includes("auto-complete") && [["A"], t("keys-auto-complete")],
    [["N", "F2"], t("button-new-game")],
    canRestart && [["R"], t("button-restart")],
    [["G"], t("button-games")],
    [["M"], t("button-menu")],
    [["?"], t("keys-list")],
  ];
  return rows.filter((row) => row !== false);
}

export function Keys() {
  const guide = useGuide();
  if (!guide || guide instanceof Error) return <Loading fault={guide} />;
  return (
    <>
      {!settings.value.letterKeys && <p>{t("keys-off")}</p>}
      <table class="keys-table">
        <thead class="unseen">
          <tr>
            <th>{t("keys-key")}</th>
            <th>{t("keys-does")}</th>
          </tr>
        </thead>
        <tbody>
          {rowsFor(guide).map(([keys, does]) => (
            <tr key={keys[0]}>
              <th scope="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
