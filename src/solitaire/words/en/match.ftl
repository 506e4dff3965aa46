### Any game against the computer.

match-level = Opponents
    .choice =
        { $value ->
            [casual] Casual
           *[strong] Strong
        }
match-rules =
    { $level ->
        [casual] Casual
       *[strong] Strong
    }
match-strong = Strong
    .line = The computer counts the cards that it has seen
match-casual = Casual
    .line = The computer plays by rule of thumb
