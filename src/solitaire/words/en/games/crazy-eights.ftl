crazy-eights = Crazy Eights

## Ways to play

eights-players = Players
    .choice =
        { $value ->
           *[2] Two
            [3] Three
            [4] Four
        }
eights-rules =
    { $level ->
        [casual] { $players } players, casual
       *[strong] { $players } players, strong
    }
eights-two-players = Two players
    .line = Seven cards each, against a strong opponent
eights-three-players = Three players
    .line = Five cards each, against casual ones
eights-four-players = Four players
    .line = Five cards each, against strong ones
