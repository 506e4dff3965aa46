### Any patience, by kind of pile. A move has no full stop.

not-a-move = { $text } is not a move: write one like { OR($examples) }
deck-of =
    { $count ->
        [52]
            { $suits ->
                [1] 52 cards, four of each spade
               *[2] 52 cards, two of each heart and spade
            }
       *[104]
            { $suits ->
                [1] 104 cards, eight of each spade
                [2] 104 cards, four of each heart and spade
               *[4] 104 cards, two of each card
            }
    }
already-there = The card is already there
pile-is-empty = That pile is empty
no-cards-here = Cards can't go to the stock or the waste
only-face-up = Only face-up cards can move
choose-a-card = Choose a card to move
choose-a-place = Choose a place for the { CARD($card) }
nowhere-to-go = The { CARD($card) } has nowhere to go

## Columns

column = column { $number }
column-is-empty = That column is empty
only-a-run =
    { $build ->
       *[colours] Cards move together only if they run down in alternating colours
        [suit] Cards move together only if they run down in one suit
        [any] Cards move together only if they run down in rank
        [nothing] Only the top card of a column can move
    }
column-takes =
    { $build ->
       *[colours]
            { $red ->
                [yes] Only a red { RANK($rank) } goes on the { CARD($top) }
               *[no] Only a black { RANK($rank) } goes on the { CARD($top) }
            }
        [suit] Only the { CARD($card) } goes on the { CARD($top) }
        [any] Only { RANK($rank, form: "a") } goes on the { CARD($top) }
    }
nothing-on-an-ace = Nothing goes on an ace
no-building = No card goes on a column
empty-column-takes =
    { $fill ->
       *[kings] Only a king can fill an empty column
        [nothing] An empty column stays empty
    }
no-room-for-run =
    { $room ->
        [one] There is room to move { $room } card, not { $count }
       *[other] There is room to move { $room } cards, not { $count }
    }{ $cells ->
       *[yes] : free a cell or a column
        [no] { "" }
    }
move-onto =
    { $more ->
        [0] { CAP(CARD($card)) } onto the { CARD($top) }, column { $number }
        [one] { CAP(CARD($card)) } and { $more } more card onto the { CARD($top) }, column { $number }
       *[other] { CAP(CARD($card)) } and { $more } more cards onto the { CARD($top) }, column { $number }
    }
move-to-empty-column =
    { $more ->
        [0] { CAP(CARD($card)) } to empty column { $number }
        [one] { CAP(CARD($card)) } and { $more } more card to empty column { $number }
       *[other] { CAP(CARD($card)) } and { $more } more cards to empty column { $number }
    }
column-left-empty = Column { $number } is empty.
turned-up = Turned up the { CARD($card) }, column { $number }.

## Cells

cell = cell { $number }
cell-is-empty = That cell is empty
cell-holds-one = A cell holds only one card
cell-holds = That cell holds the { CARD($card) }
already-in-a-cell = The card is already in a cell
move-to-cell = { CAP(CARD($card)) } to cell { $number }
cells-free =
    { $count ->
        [0] The cells are full.
        [one] { $count } cell free.
       *[other] { $count } cells free.
    }

## Foundations

foundation =
    { $second ->
        [yes] second { SUIT($suit) } foundation
       *[no] { SUIT($suit) } foundation
    }
foundation-starts = A foundation starts with its { RANK($rank) }
home-one-at-a-time = Cards go to a foundation one at a time
home-first = The { CARD($card) } must go home first
home-stays = A card that is home stays there
only-top-of-foundation = Only the top card of a foundation can move
move-home = { CAP(CARD($card)) } to its foundation

## Whole suits

finished-runs = finished runs
runs-note = { $count } of { $runs }
run-leaves-by-itself = A run from king to ace in one suit leaves by itself, and stays away
run-left = A run of { SUIT($suit) } is finished and leaves column { $number }: { $count } of { $runs }.

## The stock and the waste. $left counts recycles, and is "none" for no limit.

stock = stock
stock-spent = spent
stock-note =
    { $count ->
        [0] empty
        [one] { $count } card
       *[other] { $count } cards
    }{ $left ->
        [never] { "" }
        [none] , unlimited recycles
        [one] , { $left } recycle left
       *[other] , { $left } recycles left
    }
stock-is-empty = The stock is empty
stock-not-empty = The stock still has cards to draw
nothing-to-draw = There are no cards left to draw
no-recycles = There are no recycles left
move-draw = Draw from the stock
move-recycle = Turn the waste over
drew =
    { $more ->
        [0] Drew the { CARD($card) }.
       *[other] Drew the { CARD($card) }, over { CARD($under, form: "the") }.
    }
moved-to-waste = Moved the { CARD($card) } to the waste.
recycled =
    { $left ->
        [none] Turned the waste over.
        [one] Turned the waste over. { $left } recycle left.
       *[other] Turned the waste over. { $left } recycles left.
    }
stock-shows = The stock shows the { CARD($card) }.
stock-left-empty = The stock is empty.
stuck-no-recycles =
    { $stock ->
        [0] The top card of the waste can't be played, and no recycles are left.
       *[other] No card that is still to come up can be played, and no recycles are left.
    }
stuck-stock-spent = The stock is spent, and the top card of the waste can't be played.
stuck-stock =
    { $draw ->
       *[1] No card in the stock or the waste can be played.
        [3] Drawing three at a time brings up no card that can be played.
    }
waste = waste
waste-is-empty = The waste is empty
only-top-of-waste = Only the top card of the waste can move
waste-shows = The waste shows the { CARD($card) }.

## A stock that is dealt onto the columns

deals-note =
    { $count ->
        [one] { $count } deal left
       *[other] { $count } deals left
    }
fill-before-deal = Fill every empty column before you deal
no-cards-to-stock = Cards can't go to the stock
move-deal = Deal a card to each column
move-deal-the-last =
    { $count ->
        [one] Deal the last card
       *[other] Deal the last { $count } cards
    }
dealt-cards = Dealt, from column 1: { JOIN(CARD($cards), with: ", ") }.
deals-left =
    { $count ->
        [one] { $count } deal left.
       *[other] { $count } deals left.
    }
stuck-too-few = Too few cards are left to fill every column, so the stock can't be dealt.

## A reserve

reserve = reserve
no-cards-to-reserve = Cards can't go to the reserve
reserve-filled = The { CARD($card) } from the reserve fills column { $number }.
reserve-shows =
    { $card ->
        [none] The reserve is empty.
       *[other] The reserve shows the { CARD($card) }.
    }

## Peaks

place = row { $row }, card { $along }
    .covered = row { $row }, card { $along }, covered
    .opened = Uncovered the { CARD($card) }, row { $row }, card { $along }.
place-is-empty = That place is empty
card-is-covered = The { CARD($card) } is covered by { CARD($covers, form: "the") }

## A waste that climbs

card-not-free = The { CARD($card) } isn't free
waste-takes = Only a card one rank above or below goes on the { CARD($top) }
stuck-climbing = No free card is one rank above or below the { CARD($top) }.
waste-keeps = A card on the waste stays there
move-to-waste = { CAP(CARD($card)) } to the waste

## Fans round a hole

fan = fan { $number }
fan-shows =
    { $card ->
        [none] Fan { $number } is gone.
       *[other] Fan { $number } shows the { CARD($card) }.
    }
only-top-of-fan = Only the top card of a fan can move
only-to-the-hole = Cards go only into the hole
hole = black hole
hole-keeps = Nothing comes out of the hole
move-to-hole = { CAP(CARD($card)) } into the hole

## Variations

option-draw = Draw
    .choice =
        { $value ->
           *[1] One card
            [3] Three cards
        }
option-scoring = Scoring
    .choice =
        { $value ->
            [none] None
           *[standard] Standard
            [vegas] Vegas
        }
option-gaps = Empty columns take
    .choice =
        { $value ->
           *[any] Any card
            [kings] A king
            [nothing] Nothing
        }
option-suits = Suits
    .choice =
        { $value ->
           *[1] One
            [2] Two
            [4] Four
        }

## Scoring

sign-run = Run
sign-par = Par
sign-count = { $count }
run-scores =
    { $points ->
        [one] Run of { $count }, for { $points } point.
       *[other] Run of { $count }, for { $points } points.
    }
you-scored = You scored { $score }.
against-par =
    { $way ->
        [under] You scored { $score }, which is { $strokes } under par.
       *[level] You scored { $score }, which is par.
        [over] You scored { $score }, which is { $strokes } over par.
    }
