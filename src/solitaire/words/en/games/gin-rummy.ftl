gin-rummy = Gin Rummy

## Ways to play

gin-rules =
    { $level ->
        [casual] Casual
       *[strong] Strong
        [expert] Expert
    }{ $goal ->
        [100] { "" }
       *[other] , to { $goal }
    }{ $oklahoma ->
        [yes] , Oklahoma
       *[other] { "" }
    }
gin-rule-oklahoma = Knock with
    .choice =
        { $value ->
           *[no] 10 or less
            [yes] The upcard (Oklahoma)
        }

## Melds. Any $meld is one of these.

gin-set =
    { $count ->
       *[3] three { RANK($rank, form: "plural") }
        [4] four { RANK($rank, form: "plural") }
    }
gin-run = { RANK($low) } to { CARD($high) }

## The table

gin-group =
    { $kind ->
        [set] Set
        [run] Run
        [laid-off] Laid off
        [known] Holds
       *[deadwood] Deadwood
    }
gin-in = in { $meld }
gin-unmelded =
    { $kind ->
        [laid-off] laid off
       *[deadwood] deadwood
    }
gin-new-card =
    { $action ->
        [take] just taken
       *[draw] just drawn
    }
gin-seat-deadwood = deadwood { $deadwood }
gin-seat-action =
    { $action ->
       *[draw] drew a card
        [take] took the upcard
        [pass] passed
    }
gin-limit =
    { $most ->
        [0] Gin only
       *[other] Knock with { $most }
    }{ $doubled ->
        [yes] , double points
       *[no] { "" }
    }
gin-take-it = Take it
gin-pass-button = Pass
gin-discard-button = Discard
gin-knock-button = Knock
gin-gin-button = Gin!

## What to do now

gin-take-or-pass = Take the upcard, or pass
gin-both-passed = You both passed, so draw from the stock
gin-draw-or-take = Draw a card, or take the discard
gin-last-turn = Last turn.
gin-to-discard = Choose a card to discard
gin-can-knock =
    { $deadwood ->
        [0] Gin! Choose your discard
       *[other] You can knock with { $deadwood }: choose a discard
    }

## Moves

gin-take = Take { CARD($card, form: "the") }
gin-pass = Pass { CARD($card, form: "the") }
gin-discard = Discard { CARD($card, form: "the") }
gin-knock = Knock, discarding { CARD($card, form: "the") }
gin-go-gin = Go gin, discarding { CARD($card, form: "the") }

## What is said after a move

gin-passes =
    { $seat ->
        [you] You pass { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } passes { CARD($card, form: "the") }.
    }
gin-draws = { SEAT($seat) } draws from the stock.
gin-takes = { SEAT($seat) } takes { CARD($card, form: "the") }.
gin-you-draw =
    { $action ->
        [take] You take { CARD($card, form: "the") }.
       *[draw] You draw { CARD($card, form: "the") }.
    }
gin-you-meld =
    { $action ->
        [take] You take { CARD($card, form: "the") }, making { $meld }.
       *[draw] You draw { CARD($card, form: "the") }, making { $meld }.
    }
gin-discards =
    { $seat ->
        [you] You discard { CARD($card, form: "the") }.
       *[other] { SEAT($seat) } discards { CARD($card, form: "the") }.
    }
gin-deadwood = Deadwood { $deadwood }.
gin-shows =
    { $seat ->
        [you]
            { $count ->
                [0] You show no melds.
               *[other] You show { $melds }.
            }
       *[other]
            { $count ->
                [0] { SEAT($seat) } shows no melds.
               *[other] { SEAT($seat) } shows { $melds }.
            }
    }
gin-lays-off =
    { $seat ->
        [you] You lay off { CARD($cards, form: "the") }.
       *[other] { SEAT($seat) } lays off { CARD($cards, form: "the") }.
    }

## How a hand ends

gin-goes-gin =
    { $seat ->
        [you] You go gin, for { $bonus } and { $against } in deadwood.
       *[other] { SEAT($seat) } goes gin, for { $bonus } and { $against } in deadwood.
    }
gin-wins =
    { $seat ->
        [you] You knock with { $deadwood } against { $against }, for { $points }.
       *[other] { SEAT($seat) } knocks with { $deadwood } against { $against }, for { $points }.
    }
gin-knocks =
    { $seat ->
        [you] You knock with { $deadwood }.
       *[other] { SEAT($seat) } knocks with { $deadwood }.
    }
gin-undercuts =
    { $seat ->
        [you] You undercut with { $deadwood }, for { $points }.
       *[other] { SEAT($seat) } undercuts with { $deadwood }, for { $points }.
    }
gin-doubled = The spade upcard doubles that to { $points }.
gin-drawn-hand = Two cards are left in the stock, so the hand is a draw.

## Refusals

gin-not-a-move = { $move } is not a move: write draw, take, pass, 7h or knock-7h
gin-drawn-already = You have drawn already: now discard
gin-straight-back = The card that you have just taken can't go straight back
gin-too-much =
    { $most ->
        [0] That leaves deadwood of { $deadwood }: only gin ends this hand
       *[other] That leaves deadwood of { $deadwood }: a knock needs { $most } or less
    }
gin-pick-discard-first = First choose the card to discard
gin-pick-a-card = Put a card from your hand on the discards

## Hints for the draw

gin-must-draw = This is all that you can do, as you both passed.
gin-leaves =
    { $melds ->
        [yes] This leaves { CARD($card, form: "the") }, which would meld but gain you too little.
       *[no] This leaves { CARD($card, form: "the") }, which makes no meld with your cards.
    }
gin-makes-meld =
    { $ending ->
       *[none] This makes { $meld }.
        [knock] This makes { $meld } and lets you knock.
        [gin] This makes { $meld } and gives you gin.
    }
gin-allows =
    { $ending ->
       *[knock] This lets you knock.
        [gin] This gives you gin.
    }
gin-cuts-deadwood =
    { $outs ->
        [0] This cuts your deadwood to { $deadwood } once { CARD($card, form: "the") } goes.
        [one] This cuts your deadwood to { $deadwood } once { CARD($card, form: "the") } goes, and { $outs } unseen card would meld it.
       *[other] This cuts your deadwood to { $deadwood } once { CARD($card, form: "the") } goes, and { $outs } unseen cards would meld it.
    }
gin-takes-chances =
    { $outs ->
        [0] This is worth more than an unknown card.
        [one] This gives you a card that { $outs } unseen card would meld.
       *[other] This gives you a card that { $outs } unseen cards would meld.
    }

## Hints for the discard

gin-ends-hand = This ends the hand while your deadwood is only { $deadwood }.
gin-earns-bonus = This earns { $bonus } and all North's deadwood, and can't be undercut.
gin-leaves-least = This leaves deadwood of { $deadwood }, the least that you can.
gin-keeps =
    { $outs ->
        [one] This keeps { CARD($card, form: "the") }, which { $outs } unseen card would meld.
       *[other] This keeps { CARD($card, form: "the") }, which { $outs } unseen cards would meld.
    }
gin-is-safer = This is safer than { CARD($card, form: "the") }, which North is likelier to want.
gin-keeps-chances = This leaves deadwood of { $deadwood }, with good chances for the draws to come.
gin-is-dead = This is safe: North can't hold two cards that meld with it.
gin-waits-for-gin =
    { $outs ->
        [one] This plays on for gin, which { $outs } unseen card would give you.
       *[other] This plays on for gin, which { $outs } unseen cards would give you.
    }
gin-waits = This plays on with deadwood of { $deadwood }: a knock now may gain little, or be undercut.

## In a review: how often something follows the better move, and the player's.

gin-odds =
    { $event ->
       *[hand] Chance of winning the hand
        [gin] Chance of going gin
        [undercut] Chance of undercutting North
        [their-undercut] Chance of being undercut
        [fed] Chance that North takes your discard
        [their-gin] Chance that North goes gin
    }: { $yours }% with your move, and { $better }% with the better one.
