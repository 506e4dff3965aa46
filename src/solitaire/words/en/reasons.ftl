### Why a move is good in a patience, and the habits that lose one. A reason is about "this" move.

## A card that the player hasn't seen is "none".

is-safe = This is safe, as no card needs to build on it.
turns-a-card = This turns a hidden card.
gets-a-card-home = This gets another card home.
clears-a-card = This takes a card off the table.
finishes-a-run = This finishes a run from king to ace.
plays-the-waste = This brings a card into play from the waste.
plays-the-reserve = This brings a card into play from the reserve.
frees-a-cell = This frees a cell.
empties-a-column = This empties a column.
empties-for = This empties a column for { CARD($card, form: "the") }.
helps-to-empty = This helps to empty a column.
uncovers = This uncovers { CARD($card, form: "the") }.
digs-for = This digs for the { CARD($card) }.
uncovers-a-place =
    { $digs ->
       *[no] This uncovers { CARD($card, form: "the") }: { CARD($other, form: "the") } will go on it.
        [yes] This digs for { CARD($card, form: "the") }: { CARD($other, form: "the") } will go on it.
    }
uncovers-for-home =
    { $digs ->
       *[no] This uncovers { CARD($card, form: "the") }, which will go home.
        [yes] This digs for { CARD($card, form: "the") }, which will go home.
    }
uncovers-to-build =
    { $digs ->
       *[no] This uncovers { CARD($card, form: "the") }, which will go on { CARD($onto, form: "the") }.
        [yes] This digs for { CARD($card, form: "the") }, which will go on { CARD($onto, form: "the") }.
    }
makes-a-place =
    { $cell ->
       *[no] This makes a place for { CARD($card, form: "the") }.
        [yes] This frees a cell, and makes a place for { CARD($card, form: "the") }.
    }
lets-follow =
    { $cell ->
       *[no] This lets { CARD($card, form: "the") } follow it home.
        [yes] This frees a cell, and lets { CARD($card, form: "the") } follow it home.
    }
# $moves counts this one, and is at least 2.
towards-a-run = This helps to complete a run in { $moves } moves.
towards-a-turn = This helps to turn a card in column { $column } in { $moves } moves.
towards-a-gap = This helps to empty column { $column } in { $moves } moves.
towards-home = This helps to get { CARD($card, form: "the") } home in { $moves } moves.
prepares = This prepares later moves.
first-step = This is the first step to uncovering another card.
all-that-is-left = This is all that is left to try.
leads-to-a-play = This leads to a card that can be played.
shows-a-card = This shows a card that you haven't seen.
shows-more = This shows more of the stock, which is worth seeing before you choose.
# $draws is "none" where the card comes up at once.
brings-up =
    { $card ->
        [none] This brings up a card to play
       *[other] This brings up the { CARD($card) }
    }{ $draws ->
        [none] { "" }
        [one] { " " }in { $draws } draw
       *[other] { " " }in { $draws } draws
    }{ $recycled ->
        [yes] , with the waste turned over.
       *[no] { "." }
    }
keep-to-build = Keep the { CARD($card) }: { CARD($other, form: "the") } will go on it.

## Reasons, where whole suits are put together

deals-cards =
    { $left ->
        [1] This brings the last cards into play.
       *[other] This brings new cards into play.
    }
fills-for-deal = This fills an empty column, as you must before a deal.
completes-a-run = This completes a run of { SUIT($suit) }, from king to ace.
makes-a-run = This makes a run of { $count } { SUIT($suit) }.
frees-for-column = This frees the { CARD($card) }, which will go to an empty column.
frees-for-card = This frees the { CARD($card) }, which will go on { CARD($onto, form: "the") }.
digs-for-hidden = This digs towards a hidden card in column { $column }.
helps-to-empty-column = This helps to empty column { $column }.
arranges-for-deal =
    { $moves ->
        [1] This arranges the columns for the next deal.
       *[other] This is one of { $moves } moves that arrange the columns for the next deal.
    }
first-step-to-a-run = This is the first step to uncovering a card or finishing a run.
longer-run = This makes a longer run in one suit.
must-deal = This brings new cards, as no other move helps.
allows-a-deal = This fills a column, which allows a deal.

## Their habits

habit-early-deal = A deal made too soon
    .tip = A deal buries every column, so first turn what you can and put your runs in suit.
habit-column-given-away = An empty column given away
    .tip = Use an empty column to sort your runs, and fill it for good only when you must.
habit-broken-run = A run in one suit broken up
    .tip = Keep a run together unless the card that you uncover is worth more.
habit-off-suit = A build on another suit, while one in suit was open
    .tip = Build in suit first: cards of mixed suits can't move together.

## Reasons and habits, where cards go home

habit-early-home = A middle card sent home too early
    .tip = Keep a card on the table while a lower one may need to build on it.
habit-wasted-column = An empty column given to the wrong card
    .tip = Before you fill a column, see which card would uncover most by going there.
habit-emptied-column = A column emptied for good
    .tip = Nothing can fill it again, so keep its last card there for others to build on.
habit-full-cells = A cell filled when few were left
    .tip = Before you use one of the last two cells, see how you will empty it again.
habit-buried-card = A card that could go home buried deeper
    .tip = Dig out the cards that the foundations need before you build on their columns.
habit-wrong-card = The wrong one of two cards that fit
    .tip = Where two cards could go, move the one that uncovers more.
habit-wrong-dig = Digging in the wrong column
    .tip = Spend your free places on the column where a card that can go home is nearest.
habit-hasty-draw = A draw, while a card should have been played
    .tip = Look over the whole table before you draw: the chance may not come again.
habit-covered-columns = A deal made too soon
    .tip = A deal covers every column, so first turn what you can and send home what is safe.

## Reasons and habits, where cards climb

clears-the-table = This clears the table.
starts-a-run = This starts a run of { $count } cards.
carries-on-the-run =
    { $count ->
        [one] This keeps the run going, with { $count } more card to follow.
       *[other] This keeps the run going, with { $count } more cards to follow.
    }
uncovers-to-climb =
    { $moves ->
        [1] This uncovers the { CARD($card) }, which goes next.
       *[other] This uncovers the { CARD($card) }, which goes in { $moves } moves.
    }
brings-up-a-place =
    { $draws ->
        [none] This brings up a card for the { CARD($card) } to go on.
       *[other] This brings up a card for the { CARD($card) } to go on, in { $draws } draws.
    }
leads-to = This leads on to the { CARD($card) }.
keep-for-later = Leave the { CARD($card) } for a later run.
habit-short-run = A short run taken, where a longer one was open
    .tip = Before you play a card, follow each way up and down to its end.
habit-spent-link = A card played that a later run needed
    .tip = Count each rank. One with few neighbours left needs them saved for it.
