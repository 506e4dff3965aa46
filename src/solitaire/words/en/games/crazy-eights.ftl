crazy-eights = Crazy Eights

## Ways to play

eights-players = Players
    .choice =
        { $value ->
           *[2] Two
            [3] Three
            [4] Four
        }
eights-rules =
    { $level ->
        [casual] { $players } players, casual
       *[strong] { $players } players, strong
        [expert] { $players } players, expert
    }{ $drawing ->
        [choice] , drawing by choice
       *[other] { "" }
    }{ $actions ->
        [yes] , action cards
       *[other] { "" }
    }
eights-drawing = Draw
    .choice =
        { $value ->
           *[need] When nothing fits
            [choice] By choice
        }
eights-rule-actions = Twos, queens and aces
    .choice =
        { $value ->
           *[no] Plain
            [yes] Draw two, skip, reverse
        }
eights-two-players = Two players
    .line = Seven cards each, against a strong opponent
eights-three-players = Three players
    .line = Five cards each, against casual ones
eights-four-players = Four players
    .line = Five cards each, against strong ones
eights-expert = Expert
    .line = Against one who reads your play and looks ahead

## The table

# U+FE0E asks for the plain symbol, where a phone would draw an emoji.
eights-suit =
    { $suit ->
        [c] ♣{ "\uFE0E" } Clubs
        [d] ♦{ "\uFE0E" } Diamonds
        [h] ♥{ "\uFE0E" } Hearts
       *[s] ♠{ "\uFE0E" } Spades
    }
eights-what-fits =
    { $rank ->
        [8] Play { SUIT($suit, form: "a") } or an eight
       *[other] Play { SUIT($suit, form: "a") }, { RANK($rank, form: "a") } or an eight
    }
eights-must-draw = Nothing fits: draw from the stock
eights-two-or-draw =
    { $may ->
        [yes] Play a two, or draw { $count }
       *[no] No two: draw { $count }
    }
eights-owed = Draw { $count }
eights-way =
    { $left ->
       *[yes] ↻ Clockwise
        [no] ↺ Anticlockwise
    }
eights-holds = holds { $points }
eights-went-out = went out

## Moves, and what is said after them

eights-play = Play { CARD($card, form: "the") }, naming { SUIT($suit) }
eights-names =
    { $seat ->
        [you] You play { CARD($card, form: "the") }, naming { SUIT($suit) }.
       *[other] { SEAT($seat) } plays { CARD($card, form: "the") }, naming { SUIT($suit) }.
    }
eights-you-draw = You draw { CARD($card, form: "the") }.
eights-draws =
    { $count ->
        [0] There is nothing left to draw.
        [1] { SEAT($seat) } draws.
       *[other] { SEAT($seat) } draws { $count }.
    }
eights-pay = Draw { $count } from the stock
eights-skipped =
    { $seat ->
        [you] You miss a turn.
       *[other] { SEAT($seat) } misses a turn.
    }
eights-reversed = The play reverses.
eights-one-left = One card left.
eights-restocked = The discards are shuffled into a new stock.
eights-goes-out =
    { $seat ->
        [you] You go out.
       *[other] { SEAT($seat) } goes out.
    } The cards left in hand count { $points }.
eights-blocked = The hand is blocked. The lowest count, { $least }, scores the differences: { $points }.

## Refusals

eights-must-play = You may draw only when you can't play
eights-no-stock = The stock is empty, so you must play
eights-name-a-suit = Name a suit for the eight
eights-not-a-move = { $move } is not a move: write draw, a card such as 7h, or 8h-s for an eight
eights-pick-a-card = Play a card from your hand onto the discards

## Hints

eights-nothing-fits = This is all that you can do, as nothing in your hand fits.
eights-last-card = This is your last card, so it wins the hand.
eights-only-card = This is your only card that fits.
eights-next-lacks = This leaves { SUIT($suit) } on top, which the next player has had to draw on.
eights-saves-eight = This saves your eight for when nothing else fits.
eights-keeps-suit = This leaves { SUIT($suit) } on top, and you hold { $count } more.
eights-sheds =
    { $points ->
        [one] This sheds { $points } point.
       *[other] This sheds { $points } points.
    }
eights-passes-debt = This leaves the next player to draw { $count }, unless they have a two.
eights-holds-up =
    { $two ->
        [yes] This makes the next player draw two, unless they have a two.
       *[no] This makes the next player miss a turn.
    }
eights-spends-eight =
    { $count ->
        [one] This sheds 50 points, while an opponent is down to { $count } card.
       *[other] This sheds 50 points, while an opponent is down to { $count } cards.
    }
eights-turns-suit = This leaves { SUIT($suit) } on top, with { $count } of them unseen.
eights-keeps-two = This saves your two for a larger debt.
eights-draws-for-more = This keeps the cards that fit for later, and may find you an eight.

## In a review: how often something follows the better move, and the player's.

eights-odds =
    { $event ->
       *[out] Chance of winning the hand
        [their-draw] Chance that the next player draws
        [draw] Chance of drawing on your next turn
        [caught] Chance of being caught with an eight
        [their-out] Chance that the next player goes out
    }: { $yours }% with your move, and { $better }% with the better one.
