high-low = High or Low
    .line = One deck, aces high, and no undo
high-low-rules = Aces high

## The table

high-low-deck = deck
high-low-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
high-low-card-up = the card to call on
high-low-gone = gone at rank { RANK($rank) }
high-low-count = { $streak }
# Under the number.
high-low-in-a-row = in a row
high-low-button =
    { $call ->
        [lower] ▼ Lower
       *[higher] ▲ Higher
    }
high-low-won = You called the whole deck.
high-low-lost =
    { $higher ->
        [yes] The { CARD($card) } was higher than the { CARD($last) }.
       *[no] The { CARD($card) } was lower than the { CARD($last) }.
    }

## Calls

high-low-call =
    { $call ->
        [lower] Call lower
       *[higher] Call higher
    }
high-low-turned =
    { $call ->
       *[right] { CAP(CARD($card)) }. Right. Streak { $streak }.
        [equal] { CAP(CARD($card)) }. Equal. Streak { $streak }.
        [wrong] { CAP(CARD($card)) }. Wrong. Streak { $streak }.
    }
high-low-odds = This is safe { $safe } in { $left } ({ $percent }%): of the cards left, { $higher } higher, { $lower } lower and { $equal } equal.

## Refusals

high-low-not-a-call = { $move } is not a call: say higher or lower
high-low-make-a-call = Call the next card: Higher or Lower
high-low-over = The run is over
