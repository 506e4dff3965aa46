screen-lessons = レッスン
screen-puzzles = パズル

lessons-course = コース
lessons-others = ほかのゲームのはじめの一歩
lessons-finished = 完了
lessons-offer = 初めての方へ：1分で入門
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }、ステップ{ $number }/{ $count }
    }
lesson-watch = この先を見てみましょう。
lesson-show = お手本
lesson-again = もう一度
lesson-continue = 続ける
lesson-next = 次のレッスン
lesson-leave = { $game }で遊ぶ
lesson-from-help = はじめの一歩を試す
lesson-right = そのとおりです。
lessons-first-moves = { $game }のはじめの一歩
lessons-decline = レッスンは不要
