### Settings. A message that ends in "-about" is the line under a switch.

settings-shared = Shown for { $title }, and shared by every game.
settings-play = Play
settings-coach = Coach
settings-seeing = Easier to see
settings-figures = Score and clock

settings-language = Language
settings-language-auto = As the browser
settings-language-missing = That language needs the network the first time.
# $letters are court-letters, with spaces between.
settings-letters = Local letters on cards: { $letters }
settings-pace = Opponents' pace
settings-sort = Sort my hand
settings-high-first = High cards first
settings-face = Card face
settings-table = Table
settings-back = Card back
settings-theme = Light or dark
settings-choice =
    { $choice ->
        [steady] Steady
        [brisk] Brisk
        [instant] Instant
        [suit] By suit
        [rank] By rank
        [classic] Classic
        [big] Big index
        [simple] Simple
        [green] Green
        [blue] Blue
        [wine] Wine
        [slate] Slate
        [walnut] Walnut
        [contrast] Contrast
        [red] Red
        [violet] Violet
        [ink] Ink
        [light] Light
        [dark] Dark
       *[auto] Auto
    }

settings-pick-up = A tap only picks up
settings-pick-up-about = Then tap its place, or drag
settings-one-tap =
    { $game ->
        [pyramid] One tap removes a pair
        [mahjong] One tap removes a pair
        [peg] One tap makes a jump
       *[other] One tap plays the best move
    }
settings-one-tap-about =
    { $game ->
        [pyramid] The card goes with its best partner
        [mahjong] The tile goes with its best match
        [peg] The one that looks best, if there is a choice
       *[other] Tap again for the card's next place
    }
settings-safe-home =
    { $game ->
        [pyramid] Kings go by themselves
        [mahjong] Safe pairs go by themselves
       *[other] Safe cards go home by themselves
    }
settings-safe-home-about =
    { $game ->
        [pyramid] As soon as they are free
        [mahjong] Only those that can't cost you the game
       *[other] Only those that nothing can need
    }
settings-left-handed = Left-handed
settings-left-handed-about =
    { $hasOpponents ->
        [yes] Mirrors the buttons
       *[no] Mirrors the table and the buttons
    }
settings-stock-bottom =
    { $near ->
        [c] Cells at the bottom
        [f] Foundations at the bottom
       *[s] Stock at the bottom
    }
settings-stock-bottom-about =
    { $near ->
        [c] With the foundations, under your thumb
       *[other] Under your thumb
    }
settings-sounds = Sounds
settings-haptics = Vibration
settings-haptics-about = A light tick with each move
settings-letter-keys = Letter and number shortcuts
settings-whole-hints = Whole hint at once
settings-whole-hints-about = The move and its reason, with one press
settings-fair-hints = Fair hints
settings-fair-hints-about =
    { $piece ->
        [tile] They use only the tiles you've seen, so they can lose
       *[card] They use only the cards you've seen, so they can lose
    }
settings-show-chance = Show the chance of winning
settings-always-outlook = Always show if I can still win
settings-large-print = Large print
settings-four-colour = Four-colour deck
settings-four-colour-about =
    { $alternates ->
        [yes] Red and orange build on black and blue
       *[no] Orange diamonds and blue clubs
    }
settings-highlight-free = Highlight free tiles
settings-highlight-free-about = Shades those that can't be picked up yet
settings-hide-clock = Hide the clock
settings-hide-score = Hide the score
settings-bank = Running bank in Vegas
settings-bank-about = Carries your winnings from deal to deal
