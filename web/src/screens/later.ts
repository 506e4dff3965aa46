// The first move needs none of the screens, so their code comes later.
import { signal } from "@preact/signals";
import { fetchedInWords } from "../offline/fetched.ts";

export const later = signal<typeof import("./Screens.tsx") | null>(null);

export async function loadScreens(): Promise<void> {
  later.value = await fetchedInWords(() => import("./Screens.tsx"));
}
