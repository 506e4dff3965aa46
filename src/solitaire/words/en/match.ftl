### Any game against the computer.

match-level = Opponents
    .choice =
        { $value ->
            [casual] Casual
           *[strong] Strong
            [expert] Expert
        }
match-length = Match length
    .choice = To { $value }
match-strong = Strong
    .line = The computer counts the cards that it has seen
match-casual = Casual
    .line = The computer plays by rule of thumb
match-expert = Expert
    .line = The computer reads your play, looks ahead and minds the score

## Seats. SEAT gives the name, or the attribute that `form` names.

seat =
    { $seat ->
       *[you] You
        [west] West
        [north] North
        [east] East
    }
    .whom =
        { $seat ->
            [you] you
           *[other] { SEAT($seat) }
        }

## The table

match-hand =
    { $seat ->
        [you] your hand
       *[other] { SEAT($seat) }'s hand
    }
match-stock = stock
match-discards = discards
match-discards-title = Discards
match-latest-first = Latest first
match-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
match-seat-total = { SEAT($seat) }: { $total }
match-next-button = Next hand
match-goal =
    { $lowest ->
        [yes] The match ends at { $goal }, and the lowest total wins.
       *[no] The match ends at { $goal }, and the highest total wins.
    }
match-won =
    { $seat ->
        [you] You win the match with { $total }.
       *[other] { SEAT($seat) } wins the match with { $total }.
    }

## Moves, and what is said after them. $totals is a list of match-points.

match-draw = Draw from the stock
match-play = Play { CARD($card, form: "the") }
match-plays =
    { $seat ->
        [you] You play { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } plays { CARD($card, form: "the") }.
    }
match-next = Deal the next hand
match-carries-on = This carries on with the match.
match-hand-begins = Hand { $number }.
match-your-turn = Your turn.
match-points = { SEAT($seat) } { $points }
match-totals = Totals: { $totals }.

## Hints

match-stays-alive = This is your best chance of staying in the match.
match-may-win = This is your best chance of winning the match in this hand.

## The review of a hand. Any $move is in words, such as "Play the two of clubs".

hand-review-too-soon = A hand can be reviewed once it is over
hand-review-faultless = You made no clear mistake.
hand-review-mistake = Mistake: { $move }
hand-review-cost =
    { $points ->
        [one] On average this costs { $points } point. Better: { $move }.
       *[other] On average this costs { $points } points. Better: { $move }.
    }
hand-review-luck =
    { $dealt ->
        [yes]
            { $good ->
               *[yes] Good luck in the deal
                [no] Bad luck in the deal
            }
       *[no]
            { $good ->
               *[yes] Good luck in the play
                [no] Bad luck in the play
            }
    }
hand-review-swing = Your chance of the match went from { $before }% to { $after }%.

## Refusals

match-over = The match is over
match-hand-over = This hand is over: go on to the next
match-hand-not-over = This hand isn't over yet
match-no-such-seat = { $move } is not a move: no opponent sits there
match-out-of-turn =
    { $seat ->
        [you] It is your turn
       *[other] It is { SEAT($seat) }'s turn
    }
match-not-held = You don't hold { CARD($card, form: "the") }
