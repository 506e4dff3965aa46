// The player's record against each level of opponent, and the level to try next.
import type { Standing } from "../engine/types.ts";
import { standing } from "../play/background.ts";
import { dealWith } from "../play/dealing.ts";
import { t, textOf } from "../words/format.ts";
import { closeScreens } from "./route.ts";

export function LevelOffer({ table = standing.value }: { table?: Standing }) {
  const suggestion = table?.levels?.suggestion;
  if (!suggestion) return null;
  const deal = () => {
    closeScreens();
    void dealWith(table.game, suggestion.rules);
  };
  return (
    <p class="level-offer">
      <span class="quiet small">{suggestion.why}</span>
      <button type="button" class="button" onClick={deal}>
        {suggestion.offer}
      </button>
    </p>
  );
}

export function Levels({ table }: { table: Standing }) {
  return (
    <>
      <table class="scores">
        <thead>
          <tr>
            <td />
            <th>{t("stats-played")}</th>
            <th>{t("stats-won")}</th>
            <th>{t("stats-win-rate")}</th>
          </tr>
        </thead>
        <tbody>
          {table.levels?.records.map(({ name, played, won }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{textOf(played)}</td>
              <td>{textOf(won)}</td>
              <td>
                {played ? t("stats-percent", { share: Math.round((100 * won) / played) }) : "–"}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <LevelOffer table={table} />
    </>
  );
}
