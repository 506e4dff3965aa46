### Statistics, habits and recent games.

stats-rules = { $title }: { $variant }
stats-nothing = Nothing yet with these rules. A game counts when you finish it, or give it up for a new one.
stats-played = Played
stats-won = Won
stats-win-rate = Win rate
stats-percent = { $share }%
stats-win-streak = Win streak
stats-longest-streak = Longest win streak
stats-helped = Helped wins
stats-clean = Clean wins
stats-clean-streak = Clean streak
stats-longest-clean-streak = Longest clean streak
stats-shuffled = Won with a shuffle
stats-best-time = Best time
stats-fewest-moves = Fewest moves
stats-best-score = Best score
stats-average-score = Average score
stats-best-streak = Best streak
stats-average-streak = Average streak
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = A clean win has no undo, hint or restart.
stats-achievements = Achievements: { $count } of { $all }
stats-earned = Earned { $day }
stats-about-links = Games begun with a link's moves count to no rate or record.
stats-store-silent = This browser's storage isn't answering, so older games are left out.
stats-left-out =
    { $count ->
        [one] Left out, as damaged or from a newer release: { $count } result. A backup will hold every one.
       *[other] Left out, as damaged or from a newer release: { $count } results. A backup will hold every one.
    }

## The chart. $figure is the win rate's name, or the average streak's. A bar stands for $size games.

stats-chart =
    { $figure } for each { $size } { $size ->
        [one] game
       *[other] games
    }, oldest first: { JOIN($bars, with: ", ") }
stats-chart-caption =
    { $figure } over { $count } { $count ->
        [one] game
       *[other] games
    }, oldest first. A bar is { $size } { $size ->
        [one] game
       *[other] games
    }.

## Progress

progress-heading = How well you play { $title }
progress-accuracy =
    { $span ->
        [1] Your accuracy was { $lately }% in your last game.
       *[other]
            { $before ->
                [none] Your accuracy was { $lately }% over your last { $span } games.
               *[other] Your accuracy was { $lately }% over your last { $span } games, against { $before }% before.
            }
    }
progress-costliest = Costliest habit: { $title }
progress-habit =
    { $games ->
        [1] In your last game.
       *[other] In { $count } of your last { $games } games.
    } { $tip }
progress-lesson = Lesson
progress-reviewing = Reviewing { $count } more…

## Recent games

recent-heading = Recent games
recent-outcome =
    { $outcome ->
        [won] Won
        [lost] Lost
        [left] Not won
       *[playing] In progress
    }
recent-scored = Scored { $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }, deal { $deal }
    }
recent-resume = Resume
recent-resume-game = Resume { $game }
recent-review-game = Review { $game }
recent-replay-game = Replay { $game }
recent-older = Show older games
