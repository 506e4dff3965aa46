screen-back = 返回
screen-close = 关闭
screen-loading = 请稍候…
screen-daily = 每日牌局
screen-deal = 规则与牌局
screen-rules = 规则
screen-replay = 回放
screen-share = 分享
screen-settings = 设置
screen-help = 玩法说明
screen-keys = 键盘快捷键
screen-backup = 备份与恢复

menu-review = 复盘本局
menu-replay = 回放本局
menu-last-game = 回到上一局
menu-install = 安装
menu-update = 更新到新版本
menu-close-tabs = 要更新到新版本，请先关闭其他纸牌接龙标签页。
menu-game =
    { $deal ->
        [none] { $title }。{ $variant }。
       *[other] { $title }，牌局{ $deal }。{ $variant }。
    }
menu-needs-https = 在这里可以玩，也可以保存，但不能安装：安装需要HTTPS。
menu-offline-ready = 已可离线玩。
menu-offline-not-ready = 尚未保存，还不能离线玩。
menu-credit = 人头牌图案作者：Adrian Kennard。
menu-licences = 许可协议

dealing-other-game = 选择其他游戏
dealing-grades = 新牌局
dealing-grade =
    { $grade ->
        [winnable] 有解
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[any] 随机发牌
    }
dealing-proved =
    { $count ->
        [1] 除“随机发牌”外，都已确认有解。点按规则即可发牌。
       *[other] 除“随机发牌”外，都已确认有解。选一种规则即可发牌。
    }
dealing-own-mix = 自定义
dealing-numbered = 按编号选局
dealing-number = 牌局编号
dealing-this-number = （当前为{ $deal }）
dealing-any-number = 任意
dealing-next = 下一牌局
dealing-next-number = 下一牌局：{ $deal }
dealing-range = { $first }–{ $last }
dealing-won = 此规则下赢过的牌局：{ JOIN($numbers, with: "、") }
dealing-all-won = 显示全部
dealing-deal = 发牌

timeline-gone = 那局游戏的记录已不存在
timeline-findings = 教练点评
timeline-reviewing = 正在复盘
timeline-table = 第{ $count }步之后的牌桌
timeline-position = 第{ $count }步，共{ $last }步。
timeline-standing =
    { $verdict ->
        [winnable] 第{ $count }/{ $last }步。还能赢。
        [unwinnable] 第{ $count }/{ $last }步。已成败局。
       *[unknown] 第{ $count }/{ $last }步。
    }{ $chance ->
        [none] { "" }
       *[other] 胜算{ $chance }%。
    }
timeline-move = 步数
timeline-first = 回到开局
timeline-previous = 上一步
timeline-play = 播放
timeline-pause = 暂停
timeline-next = 下一步
timeline-last = 跳到结尾
review-offer =
    { $accuracy ->
        [none] 复盘
       *[other] 准确率{ $accuracy }%
    }
review-accuracy = 准确率
review-choices = 你的选择
review-luck = 运气
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = 图中是你的胜算。准确率指每做十次选择，你能保住多少胜算。
review-about-hand = 图中是你赢得比赛的胜算。每次选择都按你当时见过的牌来评判。
review-hand = 第{ $number }局，共{ $hands }局
review-hand-earlier = 上一局
review-hand-later = 下一局
review-hand-standing =
    { $chance ->
        [none] 第{ $number }局。
       *[other] 比赛胜算：{ $chance }%。
    }
menu-review-hand = 复盘上一局
recall-nothing = 还没有人出过牌。
moment-show = 查看
moment-yours = 你的走法
moment-other =
    { $kind ->
       *[mistake] 更好的走法
        [unlucky] 能赢的走法
        [find] 诱人的走法
    }
moment-lesson = 课程：{ $title }
moment-summary = 总结
moment-try-again = 再试一次
moment-next = 下一个
figure-chance = 胜算
chance-about = 胜算指从这里起走得好时获胜的概率，只依据你见过的牌来判断。
chance-of-a-fair-deal = 这是挑选过的有解牌局。胜算按随机洗牌计算，没有考虑这一点。

share-heading =
    { $what ->
        [deal] 这个牌局
        [puzzle] 这个棋局
       *[position] 当前局面
    }
share-about =
    { $what ->
        [deal] 同样的牌和规则，从头开始。
        [puzzle] 同样的棋盘和规则，从头开始。
       *[position] 包含你到目前为止的每一步。
    }
share-link =
    { $what ->
        [deal] 这个牌局的链接
        [puzzle] 这个棋局的链接
       *[position] 当前局面的链接
    }
share-copy = 复制
share-copy-what =
    { $what ->
        [deal] 复制牌局
        [puzzle] 复制棋局
       *[position] 复制局面
    }
share-send = 发送
share-send-what =
    { $what ->
        [deal] 发送牌局
        [puzzle] 发送棋局
       *[position] 发送局面
    }
share-copied = 已复制。
share-selected = 链接已选中，请复制。

backup-about = 你的游戏记录、统计和设置只保存在这个浏览器里。备份会把它们存成一个文件，以防丢失，也方便换手机。
backup-advice = 恢复只会添加内容，不会删除任何内容，重复恢复也没关系。如果一周没有访问，Safari会清除网站的数据，除非已把它添加到主屏幕。
backup-restore = 从文件恢复
backup-save = 保存备份
backup-progress = 进度
backup-saved = 已保存为{ $file }。
backup-sent = 已发送，文件名为{ $file }。
backup-not-saved = 未保存。
backup-partial = 此浏览器的存储没有响应，所以备份里缺少较早的游戏。
backup-tap-again = 备份已准备好。再点一次“保存备份”，选择保存位置。
backup-restored = 已恢复{ $results }条战绩和{ $saves }个存档。
backup-restored-none = 已恢复。
backup-nothing-new = 已恢复。备份里的游戏这里都已经有了。
backup-split = 有{ $count }局游戏进度不一致，两个版本都已保留。
backup-mended = 已修复{ $count }条损坏的记录。
backup-withdrawn = 有{ $count }局游戏后来接着玩了，已撤回其败绩。
backup-failed = { UNSTOPPED($cause) }。未做任何更改。
backup-store-full = 此浏览器的存储空间已满
backup-store-silent = 此浏览器的存储没有响应
backup-no-store = 此浏览器没有可供恢复备份的存储
backup-other-tab = 另一个标签页一直在改动你的游戏：请关闭它再试
backup-too-large = 文件太大：上限为{ $most }MB
backup-not-one = 该文件不是纸牌接龙的备份，或者不完整
