screen-lessons = 学习
screen-puzzles = 残局

lessons-course = 课程
lessons-others = 其他游戏入门
lessons-finished = 已完成
lessons-offer = 第一次玩？一分钟学会
lesson-step =
    { $count ->
        [1] { $game }
       *[other] { $game }，第{ $number }步，共{ $count }步
    }
lesson-watch = 看看接下来会怎样。
lesson-show = 演示一下
lesson-again = 再试一次
lesson-continue = 继续
lesson-next = 下一课
lesson-leave = 去玩{ $game }
lesson-from-help = 试试入门课
lesson-right = 就是这样。
lessons-first-moves = { $game }入门
lessons-decline = 不用了，谢谢
