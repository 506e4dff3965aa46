mahjong = Mahjong

## Ways to play

mahjong-layout = Layout
    .choice =
        { $value ->
           *[turtle] Turtle
            [pagoda] Pagoda
            [fortress] Fortress
        }
mahjong-rules =
    { $layout ->
       *[turtle] Turtle
        [pagoda] Pagoda
        [fortress] Fortress
    }
mahjong-turtle = Turtle
    .line = The classic, best on a wide screen
mahjong-pagoda = Pagoda
    .line = Large tiles for a phone held upright
mahjong-fortress = Fortress
    .line = Four towers and a keep, low enough for a phone on its side

## Habits

mahjong-stacked-twins = The last two of a kind left in one stack
    .tip = Take a tile from a stack before one that lies flat: its twin may be under it.
mahjong-wrong-two = The wrong two of three free tiles
    .tip = Take the two that hold back the most, and leave the one that is in nothing's way.
mahjong-hasty-pair = A pair taken while the other two needed it
    .tip = A pair that frees little can wait until a third tile of its kind is free.
