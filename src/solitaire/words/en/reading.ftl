### Why a deal, a rule, a link, a save or a backup can't be read.

# Someone else's text, or a value that isn't text.
quote = "{ $text }"
quote-type = a value of type { $type }

## Deals

not-a-deal = A deal is a whole number from 1 to { $last }, not { $given }
not-a-day = { $text } is not a day from { $first } to { $last }
not-a-card = { $text } is not a card: write a rank and a suit, such as Ah or Td
deal-or-cards = Give either a deal number or cards, not both
cards-not-text = The cards must be text, such as "5c 7h …", not { $given }
cards-too-long =
    { $piece ->
       *[card] The cards
        [tile] The tiles
        [peg] The pegs
    } are too long: the limit is { $most } characters
deck-wrong = A deal needs { $needed }: { JOIN($faults, with: "; ") }
deck-of-52 = 52 different cards
deck-count = there are { NUMBER($count, useGrouping: 0) }
deck-extra =
    { $cards } { $count ->
        [one] is
       *[other] are
    } { $single ->
       *[yes] doubled
        [no] there too often
    }
deck-missing =
    { $count ->
        [one] { $cards } is missing
       *[other] { $cards } are missing
    }
first-few =
    { $more ->
        [0] { JOIN($shown, with: ", ") }
       *[other] { JOIN($shown, with: ", ") } and { $more } more
    }

## Games and rules

game-unknown = There is no game { $game }: choose { OR($known) }
rule-unknown =
    { $count ->
        [0] There is no rule { $rule } in this game: it has none to choose
       *[other] There is no rule { $rule } in this game: use { OR($known) }
    }
rule-value = { $rule } must be { OR($allowed) }, not { $given }
rule-count = { $rule } must be a count from 0 to { $most } or unlimited, not { $given }
move-refused = Move { NUMBER($number, useGrouping: 0) }, { $move }, can't be played. { $why }

## Links

link-altered = The link has been cut short or altered: ask for it again
link-damaged = The link is damaged at { $place }
link-field-twice = The link gives { $field } twice
link-field-unknown = A link has no field { $field }: "{ $meant }" may be meant
link-moves-twice = Give either moves or packed moves, not both
link-no-deal = The link has moves, but no deal or cards to play them in
link-too-long = The link is too long: the limit is { $most } characters
link-moves-too-long = The link's moves are too long: the limit is { $most } characters
challenge-newer = The challenge is from a newer release: update the game, and open it again
challenge-too-long = This game's { $moves } moves won't fit in a link. Menu, Share can still send its deal

## Saves, results and backups

not-a-backup = That file is not a Solitaire backup
newer-format =
    { $what ->
       *[save] The save is from a newer release
        [result] A result is from a newer release
        [backup] The backup is from a newer release
    } (format { $format })
newer-game = The save is from a newer release: this one has no game { $game }
newer-rule = The save is from a newer release: this one has no rule { $rule }
newer-rules =
    { $rules ->
        [none] From a newer release
       *[other] From a newer release ({ $rules })
    }
damaged =
    { $what ->
       *[save] The save is damaged
        [result] A result is damaged
        [backup] The backup is damaged
        [entry] A saved game is damaged
        [note] The record of a lesson or a puzzle is damaged
    }: { $cause }
damage-json = it isn't whole JSON
damage-no-object = it isn't a JSON object
damage-format = there is no format { $format }
damage-field = "{ $field }" is missing or of the wrong kind
damage-numbers = "{ $field }" must hold numbers
damage-range = "{ $field }" is out of range
damage-length = "{ $field }" is empty or too long
damage-too-long = "{ $field }" is too long
damage-game = { $game } is no game's name
damage-misfiled = it is filed under another's name
damage-mistake = its cards or moves can't be played
damage-other-result = it holds another game's result
save-too-long = The save is too long: the limit is { $most } characters
save-unplayable = The save is damaged. { $why }
save-undone = It has undone moves, but { $game } has no undo
save-usual-rules = The save is damaged in "usual". { $why }
