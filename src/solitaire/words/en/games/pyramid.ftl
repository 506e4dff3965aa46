pyramid = Pyramid
    .line = Pairs that add to 13, with two recycles
pyramid-rules = Two recycles

## The table

pyramid-discard = discard pile
pyramid-discard-place = Kings and pairs come here once they are removed
pyramid-removed-already = The { CARD($card) } has already been removed
pyramid-only-tops = Only the top cards of the stock and the waste can be played
pyramid-choose-partner = Choose a partner for the { CARD($card) }
pyramid-needs =
    { $rank ->
        [0] A king is removed on its own
       *[other] The { CARD($card) } needs { RANK($rank, form: "a") } to make 13
    }
pyramid-remove = Remove { CARD($cards, form: "the") }
pyramid-removed = Removed { CARD($cards, form: "the") }.
pyramid-waste-shows =
    { $card ->
        [none] The waste is empty.
       *[other] The waste shows the { CARD($card) }.
    }
pyramid-stuck = No card in the stock or the waste pairs with an open card of the pyramid.
pyramid-stuck-buried = The card that you need is buried in the waste, and no recycles are left.

## Reasons

pyramid-clears = This clears the pyramid.
pyramid-helps-uncover = This leaves only one card on the { CARD($card) }.
pyramid-king-is-safe = This is safe, as no card needs a king.
pyramid-thins = This thins out the stock and the waste.
pyramid-leads-to-pair = This leads to a pair.
pyramid-leads-to-buried = This leads to a card that is buried in the waste.
pyramid-digs-out = This digs out the { CARD($card) }, which the { CARD($partner) } will need.
# $waiting is the card of the pyramid that they are for, or "none".
pyramid-brings-up =
    { $what ->
       *[cards]
            { $waiting ->
                [none] This brings up { CARD($cards, form: "the") }
               *[other] This brings up { CARD($cards, form: "the") } for the { CARD($waiting) }
            }
        [unseen]
            { $waiting ->
                [none] This brings up a card to remove
               *[other] This brings up a partner for the { CARD($waiting) }
            }
    }{ $draws ->
        [none] { "" }
        [one] { " " }in { $draws } draw
       *[other] { " " }in { $draws } draws
    }{ $recycled ->
        [yes] , with the waste turned over.
       *[no] { "." }
    }
pyramid-leave = Leave { CARD($cards, form: "the") }: the { CARD($stranded) } would be short of a partner.
pyramid-keep = Keep the { CARD($card) }: it will go with the { CARD($partner) }.

## Habits

pyramid-needless-pair = The stock paired with the waste, while the pyramid needed one of them
    .tip = Only the pyramid has to go, so keep the cards that it still needs.
pyramid-spent-spare = A spare card spent, while the pyramid had the partner
    .tip = Pair two cards of the pyramid before you use one from the stock or the waste.
pyramid-wrong-twin = The wrong one of two equal cards
    .tip = Take the one that lies over more cards of its own rank and its partner's.
pyramid-stranded-card = A partner taken from a buried card
    .tip = Count the partners that are left: a card can't use one that lies over it or under it.
pyramid-overlooked-pair = A pair overlooked
    .tip = Look at the stock and the waste before you draw: their cards may not come round again.
