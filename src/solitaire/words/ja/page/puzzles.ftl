backup-learnt = レッスンとパズルの進み具合を{ $count }件追加しました。

puzzles-rating =
    { $way ->
       *[0] レート：{ $rating }
        [1] レート：{ $rating }（+{ $change }）
        [-1] レート：{ $rating }（−{ $change }）
    }
puzzles-facts = { JOIN($all, with: "・") }
puzzles-none =
    { $count ->
        [0] このゲームの振り返りでミスが見つかると、ここにパズルとして出題されます。
       *[other] 今はここまでです。{ $count }件のミスは、またの機会に出題されます。
    }
puzzles-stock = 山札
puzzles-watch = 答えはこちらです。
puzzles-dead-end = { $words }これで有効な手はなくなりました。
puzzles-lesson = レッスン
puzzles-answer = 答え
puzzles-undo = 戻す
puzzles-why = 理由
puzzles-again = もう一度
puzzles-trap = 落とし穴
puzzles-next = 次へ
