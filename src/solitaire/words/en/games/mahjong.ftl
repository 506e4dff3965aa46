mahjong = Mahjong

## Ways to play

mahjong-layout = Layout
    .choice =
        { $value ->
           *[turtle] Turtle
            [pagoda] Pagoda
            [fortress] Fortress
        }
mahjong-rules =
    { $layout ->
       *[turtle] Turtle
        [pagoda] Pagoda
        [fortress] Fortress
    }
mahjong-turtle = Turtle
    .line = The classic, best on a wide screen
mahjong-pagoda = Pagoda
    .line = Large tiles for a phone held upright
mahjong-fortress = Fortress
    .line = Four towers and a keep, low enough for a phone on its side

## Habits

mahjong-stacked-twins = The last two of a kind left in one stack
    .tip = Take a tile from a stack before one that lies flat: its twin may be under it.
mahjong-wrong-two = The wrong two of three free tiles
    .tip = Take the two that hold back the most, and leave the one that is in nothing's way.
mahjong-hasty-pair = A pair taken while the other two needed it
    .tip = A pair that frees little can wait until a third tile of its kind is free.

## Tiles and places. Any $tile or $other is a mahjong-tile, and $here or $there a mahjong-place.

mahjong-tile =
    { $tile ->
       *[D1] one of dots
        [D2] two of dots
        [D3] three of dots
        [D4] four of dots
        [D5] five of dots
        [D6] six of dots
        [D7] seven of dots
        [D8] eight of dots
        [D9] nine of dots
        [B1] one of bamboo
        [B2] two of bamboo
        [B3] three of bamboo
        [B4] four of bamboo
        [B5] five of bamboo
        [B6] six of bamboo
        [B7] seven of bamboo
        [B8] eight of bamboo
        [B9] nine of bamboo
        [C1] one of characters
        [C2] two of characters
        [C3] three of characters
        [C4] four of characters
        [C5] five of characters
        [C6] six of characters
        [C7] seven of characters
        [C8] eight of characters
        [C9] nine of characters
        [EW] east wind
        [SW] south wind
        [WW] west wind
        [NW] north wind
        [RD] red dragon
        [GD] green dragon
        [WD] white dragon
        [F1] plum flower
        [F2] orchid flower
        [F3] chrysanthemum flower
        [F4] lotus flower
        [S1] spring season
        [S2] summer season
        [S3] autumn season
        [S4] winter season
    }
mahjong-place = row { $down }, column { $across }
# Any $pair is one of these two.
mahjong-twins = the { $tile } at { $here } and its twin at { $there }
mahjong-two = the { $tile } at { $here } and the { $other } at { $there }

## The table

mahjong-stack =
    { $free ->
        [yes]
            { $high ->
                [1] row { $down }, column { $across }
               *[other] row { $down }, column { $across }, { $high } high
            }
       *[no]
            { $high ->
                [0] row { $down }, column { $across }
                [1] row { $down }, column { $across }, blocked
               *[other] row { $down }, column { $across }, { $high } high, blocked
            }
    }
mahjong-removed = removed
mahjong-tiles =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
mahjong-pairs =
    { $count ->
        [one] { $count } pair free
       *[other] { $count } pairs free
    }
mahjong-shuffle-button = Shuffle

## Moves and endings

mahjong-pair = Pair { $pair }
mahjong-shuffle = Shuffle the tiles
mahjong-paired =
    { $twins ->
        [yes] Paired the { $tile }.
       *[no] Paired the { $tile } and the { $other }.
    }
mahjong-freed = Freed the { $tiles }.
mahjong-shuffled =
    Shuffled the { $tiles } tiles, which can now be cleared. { $pairs ->
        [one] { $pairs } pair free.
       *[other] { $pairs } pairs free.
    }
mahjong-dead-end =
    { $pairs ->
        [0] No two free tiles match.
       *[other] Any pair would leave too tall a stack.
    } After a shuffle, the rest can be cleared.
mahjong-cleared-with =
    { $shuffles ->
        [one] Cleared with { $shuffles } shuffle.
       *[other] Cleared with { $shuffles } shuffles.
    }

## Refusals

mahjong-tile-gone = That tile has been removed
mahjong-tile-hidden = That tile is under another
mahjong-tile-covered = The { $tile } has a tile on it
mahjong-tile-blocked = The { $tile } is blocked on both sides
mahjong-needs =
    { $like ->
       *[twin] The { $tile } needs another { $tile }
        [flower] The { $tile } needs another flower
        [season] The { $tile } needs another season
    }
mahjong-pick-a-match = Choose a match for the { $tile }
mahjong-no-match = No free tile matches the { $tile }
mahjong-removed-pile = Pairs come here once they are removed
mahjong-over = The game is over
mahjong-no-dead-end = You can shuffle only at a dead end, and there is still a pair
mahjong-beyond-shuffle = Too many of the tiles are in one stack for any shuffle to help

## Refusals of typed moves and tiles. Here $tile is as it was typed.

mahjong-not-a-move = { $move } isn't a move: write two stacks, as in a4+o4, or shuffle
mahjong-no-stack =
    { $layout ->
       *[turtle] The Turtle has no stack { $stack }
        [pagoda] The Pagoda has no stack { $stack }
        [fortress] The Fortress has no stack { $stack }
    }
mahjong-empty-stack = No tile is left at { $stack }
mahjong-not-a-tile = There is no tile { $tile }: tiles are written as D1, EW or F4
mahjong-set-size = Mahjong needs { $needed } tiles, not { $given }
mahjong-set-extra =
    { $needed ->
        [one] The set has { $needed } { $tile } tile, not { $given }
       *[other] The set has { $needed } { $tile } tiles, not { $given }
    }

## Hints

mahjong-clears = This clears the table.
mahjong-is-safe =
    { $left ->
        [2] This is safe, as they are the last two of their kind.
       *[4] This is safe, as all four of their kind are free.
    }
mahjong-frees-none =
    { $uncovered ->
       *[0] This leaves two tiles fewer to clear.
        [1] This uncovers a tile.
        [2] This uncovers two tiles.
    }
mahjong-frees-one =
    { $uncovered ->
       *[0] This frees the { $tile }.
        [1] This uncovers a tile, and frees the { $tile }.
        [2] This uncovers two tiles, and frees the { $tile }.
    }
mahjong-frees-two =
    { $uncovered ->
       *[0] This frees the { $tile } and the { $other }.
        [1] This uncovers a tile, and frees the { $tile } and the { $other }.
        [2] This uncovers two tiles, and frees the { $tile } and the { $other }.
    }
mahjong-frees-twins =
    { $uncovered ->
       *[0] This frees two like tiles.
        [1] This uncovers a tile, and frees two like tiles.
        [2] This uncovers two tiles, and frees two like tiles.
    }
mahjong-frees-many =
    { $uncovered ->
       *[0] This frees { $count } tiles.
        [1] This uncovers a tile, and frees { $count } tiles.
        [2] This uncovers two tiles, and frees { $count } tiles.
    }

## The coach

mahjong-frees-for-next = This frees the { $tile } for the next pair.
mahjong-keep = Keep the { $tile } at { $here } for the fourth of its kind.
mahjong-left-stacked = It left the other two of that kind in one stack.
mahjong-win-pairs = A win pairs { $pair }.
mahjong-win-waits = A win keeps each of the two for a match that wasn't yet free.
