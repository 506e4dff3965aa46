### The menu, and the screens that it opens. A $cause is a sentence without its full stop.

screen-back = Back
screen-close = Close
screen-loading = One moment…
screen-daily = Daily deal
screen-deal = Rules and deal
screen-rules = Rules
screen-replay = Replay
screen-share = Share
screen-settings = Settings
screen-help = How to play
screen-keys = Keyboard shortcuts
screen-backup = Backup and restore

## The menu

menu-review = Review this game
menu-replay = Replay this game
menu-last-game = Back to the last game
menu-install = Install
menu-update = Move to the new version
menu-close-tabs = To move to the new version, first close your other Solitaire tabs.
menu-game =
    { $deal ->
        [none] { $title }. { $variant }.
       *[other] { $title }, deal { $deal }. { $variant }.
    }
menu-needs-https = Here it plays and saves, but it can't install: that needs HTTPS.
menu-offline-ready = Ready to play offline.
menu-offline-not-ready = Not yet stored for offline play.
menu-credit = Court figures by Adrian Kennard.
menu-licences = Licences

## Rules and deal

dealing-other-game = Choose another game
dealing-grades = New deals
dealing-grade =
    { $grade ->
        [winnable] Winnable
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[any] Any shuffle
    }
dealing-proved =
    { $count ->
        [1] All but Any shuffle are proved winnable. Press the rules to deal.
       *[other] All but Any shuffle are proved winnable. Now choose the rules to deal.
    }
dealing-own-mix = Your own mix
dealing-numbered = A numbered deal
dealing-number = Deal number
dealing-this-number = (this one is { $deal })
dealing-any-number = Any
dealing-next = Next deal
dealing-next-number = Next deal: { $deal }
dealing-range = { $first }–{ $last }
dealing-won = Deals won with these rules: { JOIN($numbers, with: ", ") }
dealing-all-won = Show all
dealing-deal = Deal

## Reviews and replays

timeline-gone = That game is no longer stored
timeline-findings = The coach's findings
timeline-reviewing = Reviewing
timeline-table = The table after move { $count }
timeline-position = { $count } of { $last }.
timeline-standing =
    { $verdict ->
        [winnable] { $count } of { $last }. Can be won.
        [unwinnable] { $count } of { $last }. Lost.
       *[unknown] { $count } of { $last }.
    }{ $chance ->
        [none] { "" }
       *[other] { " " }Chance { $chance }%.
    }
timeline-move = Move
timeline-first = Go to the start
timeline-previous = Previous move
timeline-play = Play
timeline-pause = Pause
timeline-next = Next move
timeline-last = Go to the end
review-offer =
    { $accuracy ->
        [none] Review
       *[other] Accuracy { $accuracy }%
    }
review-accuracy = Accuracy
review-choices = Your choices
review-luck = Luck
# How far the chance of winning moved.
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = The graph is your chance of winning. Accuracy is how much of it you keep over ten choices.
review-about-hand = The graph is your chance of winning the match. Each choice is judged on what you had seen.
review-hand = Hand { $number } of { $hands }
review-hand-earlier = Earlier hand
review-hand-later = Later hand
review-hand-standing =
    { $chance ->
        [none] Hand { $number }.
       *[other] Chance of the match: { $chance }%.
    }
menu-review-hand = Review the last hand
recall-nothing = Nothing has been played yet.
moment-show = Show
moment-yours = Your move
moment-other =
    { $kind ->
       *[mistake] Better move
        [unlucky] Winning move
        [find] Tempting move
    }
moment-lesson = Lesson: { $title }
moment-summary = Summary
moment-try-again = Try again
moment-next = Next
figure-chance = Chance
chance-about = The chance is how often good play wins from here, judged only on what you have seen.
chance-of-a-fair-deal = This deal was picked as winnable. The chance is for a fair shuffle, so it doesn't know that.

## Sharing

share-heading =
    { $what ->
        [deal] This deal
        [puzzle] This puzzle
       *[position] This position
    }
share-about =
    { $what ->
        [deal] The same cards and rules, from the start.
        [puzzle] The same board and rules, from the start.
       *[position] With every move that you have made so far.
    }
share-link =
    { $what ->
        [deal] Link to this deal
        [puzzle] Link to this puzzle
       *[position] Link to this position
    }
share-copy = Copy
share-copy-what =
    { $what ->
        [deal] Copy the deal
        [puzzle] Copy the puzzle
       *[position] Copy the position
    }
share-send = Send
share-send-what =
    { $what ->
        [deal] Send the deal
        [puzzle] Send the puzzle
       *[position] Send the position
    }
share-copied = Copied.
share-selected = The link is selected: now copy it.

## Backups

backup-about = Your games, statistics and settings are stored in this browser and nowhere else. A backup is one file that holds them all, for safety or for a new phone.
backup-advice = Restoring adds to what is here and removes nothing, so doing it twice is harmless. Safari erases a site's data after a week without a visit, unless it is on your home screen.
backup-restore = Restore from a file
backup-save = Save a backup
backup-progress = Progress
backup-saved = Saved as { $file }.
backup-sent = Sent as { $file }.
backup-not-saved = Not saved.
backup-partial = It lacks your older games, as this browser's storage isn't answering.
backup-tap-again = Your backup is ready. Tap Save a backup again to choose where it goes.
backup-restored =
    Restored { $results } { $results ->
        [one] result
       *[other] results
    } and { $saves } { $saves ->
        [one] saved game
       *[other] saved games
    }.
backup-restored-none = Restored.
backup-nothing-new = Restored. Every game in it was here already.
backup-split =
    { $count ->
        [one] Kept both versions of { $count } game that went two ways.
       *[other] Kept both versions of { $count } games that went two ways.
    }
backup-mended =
    { $count ->
        [one] Mended { $count } damaged record.
       *[other] Mended { $count } damaged records.
    }
backup-withdrawn =
    { $count ->
        [one] Took back the loss of { $count } resumed game.
       *[other] Took back the loss of { $count } resumed games.
    }
backup-failed = { UNSTOPPED($cause) }. Nothing was changed.
backup-store-full = This browser's storage is full
backup-store-silent = This browser's storage isn't answering
backup-no-store = This browser has no store that a backup could go into
backup-other-tab = Your games kept changing in another tab: close it, and try again
backup-too-large = That file is too large: the limit is { $most } MB
backup-not-one = That file is not a Solitaire backup, or is cut short
