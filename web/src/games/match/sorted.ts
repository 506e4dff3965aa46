// The player's hand, in the order that they have chosen. Melds stay where they are.
import type { View } from "../../engine/types.ts";
import type { Settings } from "../../storage/settings.ts";

export function sorted(view: View, { sort, highFirst }: Settings): View {
  const piles = view.piles.map((pile) => {
    if (!pile.orders) return pile;
    const fixed = pile.pieces.length - (pile.orders.suit?.length ?? 0);
    const [rest, order] = [pile.pieces.slice(fixed), pile.orders[sort]];
    if (order) rest.sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
    if (highFirst) rest.reverse();
    return { ...pile, pieces: [...pile.pieces.slice(0, fixed), ...rest] };
  });
  return { ...view, piles };
}
