hearts = Hearts

## Ways to play

hearts-rules =
    { $level ->
        [casual] Casual
       *[strong] Strong
        [expert] Expert
    }{ $goal ->
        [100] { "" }
       *[other] , to { $goal }
    }{ $jack ->
        [yes] , jack of diamonds
       *[other] { "" }
    }{ $queen ->
        [yes] , queen breaks hearts
       *[other] { "" }
    }
hearts-rule-jack = Jack of diamonds
    .choice =
        { $value ->
           *[no] Plain
            [yes] Counts −10
        }
hearts-rule-queen = Hearts are broken by
    .choice =
        { $value ->
           *[no] A heart
            [yes] The queen too
        }

## The table

hearts-passed-to = passed to { SEAT($seat, form: "whom") }
hearts-played-by =
    { $led ->
        [yes] led by { SEAT($seat, form: "whom") }
       *[no] played by { SEAT($seat, form: "whom") }
    }
hearts-taken-by =
    { $last ->
        [yes] last trick, taken by { SEAT($seat, form: "whom") }
       *[no] taken by { SEAT($seat, form: "whom") }
    }
hearts-winning-card = takes the trick
# Once the hand is over its points are in the total, and so lose their plus.
hearts-seat-points =
    { $how ->
        [over] took { $points }
        [gain] { $points }
       *[loss] +{ $points }
    }
hearts-button =
    { $way ->
       *[left] Pass left
        [across] Pass across
        [right] Pass right
    }
hearts-arrow =
    { $way ->
       *[left] ←
        [across] ↑
        [right] →
    }
hearts-choose-for = Choose three cards for { SEAT($seat) }
hearts-last-trick-sign = Last trick
hearts-recalled =
    { $took ->
        [yes] Taken by { SEAT($seat, form: "whom") }
       *[no] { SEAT($seat) }
    }
hearts-suit-sign = Hearts
# Under hearts-suit-sign.
hearts-suit-state =
    { $broken ->
        [yes] broken
       *[no] unbroken
    }

## What to do now. $first is whether this is the first trick.

hearts-to-pass =
    { $way ->
       *[left] Pass three cards left, to { SEAT($seat) }
        [across] Pass three cards across, to { SEAT($seat) }
        [right] Pass three cards right, to { SEAT($seat) }
    }
hearts-to-lead =
    { $first ->
        [yes] Lead the two of clubs
       *[no] Your lead
    }
hearts-to-follow = Play { SUIT($suit, form: "a") }
hearts-to-discard =
    { $first ->
        [yes] No { SUIT($suit) }: throw a card
       *[no] No { SUIT($suit) }: play any card
    }
hearts-passed-you = { SEAT($seat) } passed you the marked cards.
hearts-hold-hand = No passing this hand.

## Moves, and what is said after them

hearts-pass = Pass { CARD($cards, form: "the") }
hearts-you-pass = You pass { CARD($cards, form: "the") } to { SEAT($to) }.
hearts-passes = { SEAT($seat) } passes three cards to { SEAT($to, form: "whom") }.
hearts-you-receive = You receive { CARD($cards, form: "the") }.
hearts-leads =
    { $seat ->
        [you] You lead { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } leads { CARD($card, form: "the") }.
    }
hearts-now-broken = Hearts are broken.
hearts-takes =
    { $seat ->
        [you]
            { $points ->
                [0] You take the trick.
                [one] You take the trick, with { $points } point.
               *[other] You take the trick, with { $points } points.
            }
       *[other]
            { $points ->
                [0] { SEAT($seat) } takes the trick.
                [one] { SEAT($seat) } takes the trick, with { $points } point.
               *[other] { SEAT($seat) } takes the trick, with { $points } points.
            }
    }
hearts-moon =
    { $seat ->
        [you] You shoot the moon!
       *[other] { SEAT($seat) } shoots the moon!
    } The others score { $points } each.
hearts-jack-taken = The jack of diamonds goes to { SEAT($seat, form: "whom") }.
hearts-points-taken = Points taken: { $shares }.

## A trick, read out. $plays is a list of hearts-seat-card.

hearts-seat-card =
    { $spoken ->
        [yes] { SEAT($seat) }, { CARD($card) }.
       *[no] { SEAT($seat) } { $card }
    }
hearts-trick = This trick: { SENTENCES($plays) }
hearts-last-trick = Last trick: { SENTENCES($plays) }
hearts-no-lead = No card has been led
hearts-no-trick-yet = No trick has been taken yet

## Refusals

hearts-follow = You must follow suit: play { SUIT($suit, form: "a") }
hearts-no-points = No points may go on the first trick
hearts-not-broken = Hearts aren't broken yet: lead another suit
hearts-two-must-lead = The two of clubs must lead
hearts-pass-three = Choose three cards to pass
hearts-no-passing-now = There is no passing now: play one card
hearts-pick-three = Choose three cards, and then press Pass
hearts-pick-a-card = Play a card from your hand
hearts-not-a-move =
    { $passing ->
        [yes] { $move } is not a move: write three cards, such as 2c+3d+Qs
       *[no] { $move } is not a move: write a card, such as Qs
    }

## Hints for a pass. It empties $suits, which are $voids in number.

hearts-passes-for-moon = This keeps a hand that may shoot the moon.
hearts-passes-queen =
    { $voids ->
        [0] This gets rid of the queen of spades.
       *[other] This gets rid of the queen of spades and leaves you no { OR(SUIT($suits)) } to follow with.
    }
hearts-passes-high-spade =
    { $voids ->
        [0] This gives up a spade that could catch the queen.
       *[other] This gives up a spade that could catch the queen and leaves you no { OR(SUIT($suits)) } to follow with.
    }
hearts-passes-suit =
    { $guards ->
        [0] This leaves you no { OR(SUIT($suits)) } to follow with.
        [one] This leaves you no { OR(SUIT($suits)) } to follow with, and keeps the queen behind { $guards } other spade.
       *[other] This leaves you no { OR(SUIT($suits)) } to follow with, and keeps the queen behind { $guards } other spades.
    }
hearts-passes-safest =
    { $guards ->
        [0] This leaves the hand that looks least likely to take points.
        [one] This leaves the hand that looks least likely to take points, and keeps the queen behind { $guards } other spade.
       *[other] This leaves the hand that looks least likely to take points, and keeps the queen behind { $guards } other spades.
    }

## Hints for any card

hearts-only-card = This is the only card that you may play.
hearts-all-taken = This is as good as any, as all the points have been taken.
hearts-shoots = This plays for the moon: nobody else has a point, and your hand may take them all.
hearts-stops-moon = This tries for a point, as { SEAT($seat) } has them all so far and may shoot the moon.
hearts-guards-moon = This guards against the moon, as { SEAT($seat) } has every point so far.
hearts-takes-jack = This wins the jack of diamonds.
hearts-waits-for-jack = This saves { CARD($card, form: "the") } to catch the jack.

## Hints for a lead

hearts-drives-out-queen = This helps to drive out the queen of spades, and can't catch her.
hearts-leads-lowest = This can't take the trick: all the { SUIT($suit) } that are out are higher.
hearts-leads-last = This leaves you no { SUIT($suit) }, so that you can throw cards away on them.
hearts-leads-low = This is low enough that someone will probably have to beat it.
hearts-leads-early = This uses up one of your { SUIT($suit) } while everyone is likely to follow suit.
hearts-leads-cheapest = This is the lead that looks cheapest, now and later.

## Hints for a player who can't follow suit

hearts-throws-queen = This gives the queen of spades to someone else.
hearts-throws-high-spade = This throws away a spade that could catch the queen.
hearts-throws-point = This gives a point to someone else.
hearts-throws-last = This throws away the last of your { SUIT($suit) }.
hearts-throws-winner = This throws away a card that could take a trick later.
hearts-throws-spare = This throws away a card that you can spare.

## Hints for following suit

hearts-drops-queen = This drops the queen under a higher spade.
hearts-ducks =
    { $highest ->
        [yes] This is your highest card that can't take the trick.
       *[no] This can't take the trick.
    }
hearts-high-on-clean-trick = This uses up a higher card on a trick that has no points.
hearts-high-on-first-trick = This uses up a higher card on the first trick, when points are barred.
hearts-must-take = This is the card to spare, as you must take the trick anyway.
hearts-may-be-beaten = This is your lowest, so it has the best chance of being beaten.
hearts-under-queen = This stays under the queen of spades.
hearts-pays-now =
    { $certain ->
        [yes] This takes this trick, to be rid of a card that could cost more later.
       *[no] This risks this trick, to be rid of a card that could cost more later.
    }
hearts-high-now = This uses up a card now that could take points later.

## In a review: how often something follows the better move, and the player's.

hearts-odds =
    { $event ->
       *[trick] Chance of taking this trick
        [queen] Chance of taking the queen
        [jack] Chance of winning the jack
        [moon] Chance of shooting the moon
        [their-moon] Chance that another shoots the moon
        [clean] Chance of taking no points
    }: { $yours }% with your move, and { $better }% with the better one.
