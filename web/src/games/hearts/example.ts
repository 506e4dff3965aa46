/** A deal, and the moves up to a trick with the queen in it, for the picker and How to play. */
export const EXAMPLE = {
  deal: 11,
  moves:
    "Jc+Kc+Kd w:7c+8c+Qh n:Qs+8h+Jh e:Th+Kh+Ah n:2c e:Ac Tc w:Kc e:5c 3c w:Jc n:9c w:2s n:Ks e:Qs",
};
