backup-learnt = 已添加{ $count }项课程或残局的进度。

puzzles-rating =
    { $way ->
       *[0] 你的等级分：{ $rating }
        [1] 你的等级分：{ $rating }（+{ $change }）
        [-1] 你的等级分：{ $rating }（−{ $change }）
    }
puzzles-facts = { JOIN($all, with: " · ") }
puzzles-none =
    { $count ->
        [0] 复盘发现你在这个游戏中的失误后，它会作为残局出现在这里。
       *[other] 暂时就这些。有{ $count }处失误以后还会再练。
    }
puzzles-stock = 牌堆
puzzles-watch = 答案是这样的。
puzzles-dead-end = { $words }现在怎么走都没用了。
puzzles-lesson = 课程
puzzles-answer = 答案
puzzles-undo = 撤销
puzzles-why = 为什么
puzzles-again = 再试一次
puzzles-trap = 陷阱
puzzles-next = 下一题
