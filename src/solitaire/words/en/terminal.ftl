### Tables as text, which only a terminal shows. They aren't translated.

eights-text = Top: { $top }, { SUIT($suit) } to follow. Stock: { $stock }
gin-text-seat = { SEAT($seat) }: { $note }.
gin-text-group = { $caption }: { $cards }.
gin-text-piles =
    { $count ->
        [0] Stock: { $stock }. Discards: none
       *[other] Stock: { $stock }. Discards: { $discards }
    }
hearts-text-taken =
    Taken: { JOIN($shares, with: "  ") }. { $broken ->
        [yes] Hearts are broken.
       *[no] Hearts are not broken.
    }
hearts-text-received = Received: { $cards }
hearts-text-last-trick = Last trick: { JOIN($plays, with: "  ") }
hearts-text-trick = Trick: { JOIN($plays, with: "  ") }
high-low-text =
    Card: { $card }
    { $left ->
        [one] Streak { $streak }, with { $left } card left
       *[other] Streak { $streak }, with { $left } cards left
    }
high-low-text-gone = Gone: { $cards }
mahjong-text =
    { $table }

    { $count } tiles left. * is free, and ² tops a stack of two.
peg-text =
    { $board }

    { $pegs ->
        [one] { $pegs } peg
       *[other] { $pegs } pegs
    }
match-heading = Hand { $number }. { $totals }.
match-row = { SEAT($seat) }: { $holds }
text-line = { JOIN($parts, with: "   ") }
text-cells = Cells: { JOIN($tops, with: " ") }
text-foundations = Foundations: { JOIN($tops, with: " ") }
text-stock = Stock: { $stock }   Waste: { $shown }
text-open-stock = Stock: { $top } ({ $stock })   Waste: { $shown } ({ $waste })
text-waste = Waste: { $top }
text-reserve = Reserve: { $top } ({ $count })
text-deals = Deals left: { $count }
text-runs = Runs: { $count } of { $runs }
text-recycles =
    { $left ->
        [none] Recycles left: unlimited
       *[other] Recycles left: { $left }
    }
text-score = Score: { $score }
