klondike = Klondike

## Ways to play

klondike-recycles = Recycles
    .choice =
        { $value ->
            [none] Unlimited
           *[other] { $value }
        }
# $recycles is "usual" where they are as the scoring has them, and "none" for no limit.
klondike-rules =
    { $scoring ->
        [vegas] Vegas, draw { $draw }
       *[other] Draw { $draw }
    }{ $recycles ->
        [usual] { "" }
        [none] , unlimited recycles
        [0] , one pass
        [one] , { $recycles } recycle
       *[other] , { $recycles } recycles
    }{ $scoring ->
        [none] , no score
       *[other] { "" }
    }
klondike-draw-1 = Draw 1
    .line = One card at a time, as often as you like
klondike-three-recycles = Draw 1, three recycles
    .line = Four passes through the stock
klondike-draw-3 = Draw 3
    .line = Three cards at a time, as often as you like
klondike-vegas-1 = Vegas, draw 1
    .line = Pay $52, win $5 a card. One pass
klondike-vegas-3 = Vegas, draw 3
    .line = Pay $52, win $5 a card. Three passes

## Reasons

klondike-frees = This frees a column.
klondike-frees-for =
    { $king ->
        [none] This frees a column for a king.
       *[other] This frees a column for the { CARD($king) }.
    }
klondike-towards-turn = This is a step on the way to turning a hidden card.
klondike-towards-waste = This is a step on the way to playing a card from the waste.
klondike-more-home = This gets more cards home.
klondike-shifts-stock = This plays from the waste, which changes what the next pass brings up.
klondike-brings-back = This brings back the { CARD($card) }: { CARD($other, form: "the") } will go on it.
klondike-keeps = This keeps the { CARD($card) } in play: { CARD($other, form: "the") } will go on it.
klondike-uncovers-to-play = This uncovers { CARD($card, form: "the") }, which will be played.

## Habits

klondike-early-home = A middle card sent home too early
    .tip = A card can come back from home, to give a lower one a place.
klondike-wrong-king = The wrong king in an empty column
    .tip = Wait for the king that turns a card, or that suits the queens you can see.
klondike-wasted-recycle = A recycle wasted
    .tip = When passes are limited, make every move you can before you go on through the stock.
klondike-overlooked-waste = A waste card overlooked
    .tip = Look at the waste before you draw: its card may not come round again.
klondike-shallow-pile = A card turned in a short pile, while a deeper one was open
    .tip = When two cards can be turned, begin with the pile that hides more.
klondike-needless-card = A waste card played for no gain
    .tip = Leave a card in the waste until it helps: it may take a place that another needs.
klondike-idle-run = A run moved for nothing, while a card could be turned
    .tip = Turn a hidden card first, before its place is taken.
