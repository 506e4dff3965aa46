### How "this" move compares with the hint. $yours and $other are chances of winning.

compare-same = This is the hint's move.
compare-comes-anyway = This is as good: hints would play it soon anyway.
compare-wins-too = This is as good: the game can still be won.
compare-alike = On what you can see, neither move is clearly better.
compare-slower =
    { $moves ->
        [one] This still wins, but the hint gets to the same position { $moves } move sooner.
       *[other] This still wins, but the hint gets to the same position { $moves } moves sooner.
    }
compare-safer =
    { $hint ->
       *[yes] This can still win, but on what you can see the hint is safer: it wins { $other }% of the time, against { $yours }%.
        [no] This wins too, and on what you can see it is safer: it wins { $yours }% of the time, against { $other }%.
    }
compare-worse = On what you can see, this is worse: it wins { $yours }% of the time, against the hint's { $other }%.
compare-better = On what you can see, this is better: it wins { $yours }% of the time, against the hint's { $other }%.
compare-only-it-is-proved = This wins. The solver couldn't tell that of the hint.
# $sure is whether the game was proved winnable before it.
compare-loses =
    { $rescue ->
       *[none]
            { $sure ->
               *[yes] This loses the game.
                [no] After this the game is lost. It may be lost already.
            }
        [shuffle] After this the game can't be won without a shuffle.
    }
compare-already-lost =
    { $rescue ->
       *[none] Neither move wins: the game is already lost.
        [shuffle] Neither move wins without a shuffle.
    }
compare-unsure =
    { $wins ->
       *[yes] Not sure. The hint wins, but the solver can't tell if this does.
        [no] Not sure. The solver can't tell if either move wins.
    }

## A piece with no move. $why is a sentence without its full stop.

compare-no-move =
    { $piece ->
       *[card] This card has no move. { $why }.
        [tile] { $why }.
        [peg] { $why }.
    }
needs-a-card =
    { $build ->
       *[colours]
            { $red ->
                [yes] It needs a red { RANK($rank) } to go on
               *[no] It needs a black { RANK($rank) } to go on
            }
        [suit] It needs { CARD($card, form: "the") } to go on
        [any] It needs { RANK($rank, form: "a") } to go on
    }
needs-a-gap =
    { $fills ->
       *[yes] It needs an empty column
        [no] A king can only go home
    }

## Refusals

compare-nothing =
    { $piece ->
       *[card] Make a move or pick up a card, and then ask
        [tile] Make a move or pick up a tile, and then ask
        [peg] Make a move or pick up a peg, and then ask
    }
compare-was-stuck = No move could help there, so there is no hint to compare with
