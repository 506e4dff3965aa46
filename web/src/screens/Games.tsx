// The picker. Each picture is a real deal, drawn by the board.
import { think } from "../engine/engine.ts";
import type { View } from "../engine/types.ts";
import { loadGame } from "../games/registry.ts";
import { switchGame } from "../play/dealing.ts";
import { Picture } from "./Picture.tsx";
import { Awaiting, currentScene, useAnswer } from "./parts.tsx";
import { closeScreens } from "./route.ts";

async function listGames(): Promise<{ title: string; view: View }[]> {
  const games = await think<{ title: string; view: View }[]>("study.games");
  await Promise.all(games.map(({ view }) => loadGame(view.game)));
  return games;
}

export function Games() {
  const games = useAnswer(listGames);
  if (!games || games instanceof Error) return <Awaiting fault={games} />;
  return (
    <ul class="games">
      {games.map(({ title, view }) => (
        <li key={title}>
          <button
            type="button"
            aria-current={view.game === currentScene().view.game}
            onClick={() => {
              closeScreens();
              void switchGame(view.game);
            }}
          >
            <span aria-hidden="true">
              <Picture view={view} label="" />
            </span>
            {title}
          </button>
        </li>
      ))}
    </ul>
  );
}
