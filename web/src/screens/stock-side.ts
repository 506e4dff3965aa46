// On an upright phone the stock lies by the thumb, unless the player has said otherwise.
import { computed, signal } from "@preact/signals";
import type { View } from "../engine/types.ts";
import { opening, shown } from "../play/table.ts";
import { chosenOr } from "../storage/settings.ts";

const query = matchMedia("(orientation: portrait) and (max-width: 599px)");
const isUprightPhone = signal(query.matches);
query.addEventListener("change", () => {
  isUprightPhone.value = query.matches;
});

export function isStockAtBottomIn(view: View | undefined): boolean {
  const hasStock = view?.piles.some(({ name }) => name === "s") ?? false;
  return chosenOr(isUprightPhone.value && hasStock, "stockBottom");
}

export const stockAtBottom = computed(() =>
  isStockAtBottomIn(opening.value?.table ?? shown.value?.view),
);
