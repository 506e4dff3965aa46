// What is fetched for a game: its folder's index.ts to play it, and its coach.ts for the solver.
import type { Look } from "../board/layout.ts";
import type { Sources } from "../engine/python.ts";
import { fetched } from "../offline/fetched.ts";

const BUNDLES = import.meta.glob<{ look: Look; sources: Sources }>("./*/index.ts");
const COACHES = import.meta.glob<{ sources: Sources }>("./*/coach.ts");

export const bundleOf = (game: string) =>
  fetched(Promise.resolve(BUNDLES[`./${game}/index.ts`]?.()));

export async function allSourcesOf(game: string): Promise<Sources> {
  const [bundle, coach] = await fetched(
    Promise.all([bundleOf(game), COACHES[`./${game}/coach.ts`]?.()]),
  );
  return { ...bundle?.sources, ...coach?.sources };
}
