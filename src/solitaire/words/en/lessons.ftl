### The lessons. A title's .moral ends its lesson. tests/engine/lesson_claims.py proves each claim.

lesson-first-moves = First moves
    .moral = Those are the first moves. In a game, Hint shows a good one whenever you ask.
lesson-loses = From here, this deal can't be won.

## Rules, each told before a step

lesson-rule-alternate = Columns build down, red on black and black on red.
lesson-rule-in-suit = Columns build down in suit.
lesson-rule-any-suit = Columns build down in any suit.
lesson-rule-groups = Any face-up card can move, with all that lie on it.
lesson-rule-runs = A run moves as one.
lesson-rule-suited-runs = Cards move together only if they are of one suit.
lesson-rule-whole-suits = A suit leaves once it runs from king to ace.
lesson-rule-home = You win by sending each suit home, from the ace up.
lesson-rule-any-base = Here each suit goes home from the rank that was dealt there.
lesson-rule-kings = Only a king can fill an empty column.
lesson-rule-cells = A cell holds any one card.
lesson-rule-reserve = The reserve shows one card at a time.
lesson-rule-draw = The stock has more cards.
lesson-rule-waste = The card that you drew can be played.
lesson-rule-deal = When you run out of moves, deal more cards.
lesson-rule-climb = Clear the table by playing one rank up or down.
lesson-rule-pairs = Clear the pyramid in pairs that add to 13.
lesson-rule-lone-kings = A king is 13 by itself.

## What a step asks

lesson-build = Move { CARD($card, form: "the") } onto { CARD($onto, form: "the") }.
lesson-pair = Pair { CARD($card, form: "the") } with { CARD($onto, form: "the") }.
lesson-play = Play { CARD($card, form: "the") }.
lesson-send-home = Send { CARD($card, form: "the") } home.
lesson-tap-stock = Tap the stock.
lesson-draw = Press Draw.
lesson-turn = Turn up a hidden card.
lesson-uncover = Uncover { CARD($card, form: "the") }.
lesson-uncover-no-cell = Uncover { CARD($card, form: "the") } without filling a cell.
lesson-join = Move { CARD($card, form: "the") } to its own suit.
lesson-complete = Finish a suit.
lesson-longer-run = Two cards fit. Play the one that starts the longer run.
lesson-two-fit = Two cards fit on { CARD($onto, form: "the") }. Move the better one.

## What a move leaves undone

lesson-left = That leaves { CARD($card, form: "the") } where it was.
lesson-left-apart = That leaves { CARD($card, form: "the") } and { CARD($onto, form: "the") } apart.
lesson-left-out = That leaves { CARD($card, form: "the") } on the table.
lesson-left-stock = That is allowed too. For now, try the stock.
lesson-left-covered = That leaves { CARD($card, form: "the") } covered.
lesson-left-in-cell = That leaves { CARD($card, form: "the") } in its cell.
lesson-left-no-gap = That leaves you no empty column.
lesson-left-hidden =
    { $count ->
        [one] That leaves { CARD($card, form: "the") } on a hidden card.
       *[other] That leaves { CARD($card, form: "the") } on { $count } hidden cards.
    }

## What a move gains or costs

lesson-taken-hidden =
    { $count ->
        [one] Now { CARD($onto, form: "the") } is taken, so { CARD($card, form: "the") } stays on a hidden card.
       *[other] Now { CARD($onto, form: "the") } is taken, so { CARD($card, form: "the") } stays on { $count } hidden cards.
    }
lesson-taken-covered = Now { CARD($onto, form: "the") } is taken, so { CARD($card, form: "the") } still covers { CARD($other, form: "the") }.
lesson-turned = That turns up a hidden card.
lesson-cost-a-cell = That uncovers it, but it takes a cell. You have { $count } left.
lesson-mixed = { CAP(CARD($card, form: "the")) } and { CARD($other, form: "the") } differ in suit, so they can't move together.
lesson-run-goes = { CAP(CARD($card, form: "the")) } starts a run of { $count }.
lesson-run-ends = Nothing fits on { CARD($card, form: "the") }, so that run ends at { $count }.
lesson-go-on = Two cards fit. Play the one that lets the run go on.
lesson-dead-end = Nothing fits on { CARD($card, form: "the") }, and there is no stock, so the game is over.
lesson-partner-gone = With { CARD($onto, form: "the") } gone, { CARD($card, form: "the") } has no partner, and still covers { CARD($other, form: "the") }.

## Klondike

lesson-first-minute = The first minute
    .moral = That is the whole game: turn up every card, and send them all home.
lesson-first-minute-idea = Tap or drag cards to build down, red on black and black on red.
lesson-turn-first = Turn a card first
    .moral = Given the choice, make the move that turns up a hidden card.
lesson-turn-first-idea = Hidden cards stand between you and a win.
lesson-deepest = The deepest pile first
    .moral = When two moves turn a card, dig where more are hidden.
lesson-deepest-idea = Count the hidden cards.
lesson-deeper = That column hid { $count } cards, and the other only { $fewer }.
lesson-which-king = Which king?
    .moral = Give an empty column to the king that covers hidden cards.
lesson-two-kings = Two kings want the empty column. Move the better one.
lesson-column-taken =
    { $count ->
        [one] Now the column is taken, so { CARD($card, form: "the") } stays on a hidden card.
       *[other] Now the column is taken, so { CARD($card, form: "the") } stays on { $count } hidden cards.
    }
lesson-hold-back = When to hold a card back
    .moral = With passes to spare, leave a card in the waste until another needs it.
lesson-hold-back-idea = The waste will come round again.
lesson-play-or-draw = { CAP(CARD($card, form: "the")) } fits on { CARD($onto, form: "the") }. Play it, or draw?
lesson-twin-blocked = Then { CARD($card, form: "the") } turns up, and { CARD($other, form: "the") } has taken its place.
lesson-twin-fits = Then { CARD($card, form: "the") } turns up, and its place is still free.
lesson-take-back = Back from home
    .moral = A card that went home too soon can come back to hold another.
lesson-take-back-idea = A card can come back from home.
lesson-make-a-place = Make a place for { CARD($card, form: "the") }.
lesson-one-pass = When there is one pass
    .moral = When passes are limited, don't draw past a card that another needs.
lesson-one-pass-idea = In this game there is one pass through the stock.
lesson-buried-for-good = Now { CARD($card, form: "the") } is buried, and there is no second pass.
lesson-recycle = Before you recycle
    .moral = When passes are limited, play all that you can before you recycle.
lesson-recycle-idea = The stock is empty, and one recycle is left.
lesson-best-move = Find the best move.
lesson-recycle-spent = That spends the last recycle, and { CARD($card, form: "the") } is now { $count } draws away.
lesson-frees-next = That frees { CARD($card, form: "the") }, which can be played too.

## FreeCell

lesson-dig = Dig for the next card
    .moral = Work on the columns where a card that can go home lies near the top.
lesson-dig-idea = Look for a card that can go home.
lesson-freed = That frees { CARD($card, form: "the") } to go home.
lesson-cells = Keep your cells free
    .moral = Empty a cell when you can, and know how you will empty one before you fill it.
lesson-cells-idea = Each full cell shortens the runs that you can move.
lesson-cell-back = That gives you a cell back.
lesson-taken-cell = Now { CARD($onto, form: "the") } is taken, so { CARD($card, form: "the") } stays in its cell.
lesson-last-cell = Use the last cell so that you get one back at once.
lesson-cells-full = Now every cell is full, and no card can leave one.
lesson-empty-column = What an empty column is worth
    .moral = Work for an empty column. It holds a whole run, and doubles every move.
lesson-empty-column-idea = An empty column doubles how many cards can move.
lesson-run-moves = With a column empty, these { $count } cards move at once.
lesson-run-too-long = With no column empty, the run from { CARD($card, form: "the") } is too long to move onto { CARD($onto, form: "the") }.
lesson-not-yet-home = Not home yet
    .moral = Don't send one suit far ahead while lower cards still need it.
lesson-better-than-home = { CAP(CARD($card, form: "the")) } can go home. Find a better move.
lesson-home-too-soon = With { CARD($onto, form: "the") } home, { CARD($card, form: "the") } has no way out of its cell.

## Spider

lesson-in-suit = Build in suit
    .moral = Build in suit when you can, so that your runs can still move.
lesson-two-places = { CAP(CARD($card, form: "the")) } fits in two places. Choose one.
lesson-move-as-one = They move on as one, and a hidden card turns up.
lesson-pinned = { CAP(CARD($card, form: "the")) } is of another suit, so { CARD($other, form: "the") } is now pinned on hidden cards.
lesson-deal-last = Tidy before you deal
    .moral = Join every suit that you can before you deal.
lesson-deal-last-idea = A deal covers every column.
lesson-before-deal = Is there anything to do before you deal?
lesson-joined = That joins { CARD($card, form: "the") } to its own suit.
lesson-dealt-apart = The deal buries { CARD($card, form: "the") } and { CARD($onto, form: "the") } before you could join them.
lesson-whole-runs = Keep your runs whole
    .moral = Fill a column with a loose card or a whole run, and not with part of one.
lesson-whole-runs-idea = You can't deal while a column is empty.
lesson-fill = Fill it at no cost to your runs.
lesson-runs-whole = Every run is still whole, and you can deal.
lesson-parted = That parts { CARD($card, form: "the") } from { CARD($onto, form: "the") }, and the deal buries both.
lesson-left-gap = A column is still empty, so you can't deal.

## Mahjong

lesson-rule-free-tiles = A tile is free if its top and one side are clear.
lesson-match = Match these two.
lesson-left-tiles = That pair is allowed too. For now, match the two that are marked.
lesson-three-free = Three tiles like the marked one are free. Match two of them, so that it comes free.
lesson-still-blocked = That leaves the marked tile blocked.

## Peg Solitaire

lesson-rule-jump = A peg jumps over its neighbour, and takes it.
lesson-jump = Jump into the centre.
lesson-left-peg = That jump is allowed too. For now, jump the marked peg.
lesson-rule-one-peg = You win with one peg left.
lesson-find-jump = Find the jump that gets there.
lesson-stranded = That strands { $count } pegs, with no jump left.

## High or Low

lesson-rule-call = Twos are lowest, and aces highest.
lesson-rule-gone = A card that has gone can't come again.
lesson-call = Is the next card likelier to be higher or lower than { CARD($card, form: "the") }?
lesson-odds = Of the cards that were left, { $higher } were higher and { $lower } lower.

## Hearts

lesson-rule-pass = A hand begins with a pass.
lesson-pass = Pick these three cards, and pass them.
lesson-left-pass = Any three may be passed. For now, pass the marked ones.
lesson-rule-trick = Follow suit. The highest card takes the trick.
lesson-duck = Points are bad, so don't take this one.
lesson-took-points = That takes the trick, and its { $count } points.
lesson-rule-void = If you can't follow suit, play any card.
lesson-shed = Get rid of your most costly one.
lesson-kept-queen = That leaves you { CARD($card, form: "the") }, which counts 13.

## Gin Rummy

lesson-rule-melds = A meld is three or more of a rank, or in a row in one suit.
lesson-take = Take { CARD($card, form: "the") } if it makes one.
lesson-left-meld = That gives up { CARD($card, form: "the") }, which would have made a meld.
lesson-rule-deadwood = Cards in no meld are deadwood, and count against you.
lesson-discard = Discard to leave the least.
lesson-more-deadwood = Without { CARD($card, form: "the") } you would have less deadwood: { $count }.
lesson-rule-knock = With deadwood of 10 or less you can knock, which ends the hand.
lesson-knock = Pick { CARD($card, form: "the") }, and knock.
lesson-no-knock = The hand goes on, though you could have knocked with { $count }.

## Crazy Eights

lesson-rule-match = Match the top card's suit or rank.
lesson-rule-eights = An eight goes on anything.
lesson-sure-out = Play so that your last card is sure to fit.
lesson-may-not-fit = That leaves you { CARD($card, form: "the") }, which may not fit.
