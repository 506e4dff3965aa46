pyramid = Pyramid
    .line = Pairs that add to 13, with two recycles
pyramid-rules = Two recycles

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
