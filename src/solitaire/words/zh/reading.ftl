quote = “{ $text }”
quote-type = { $type }类型的值

not-a-deal = 牌局编号应是1到{ $last }的整数，不能是{ $given }
not-a-day = { $text }不是{ $first }至{ $last }之间的日期
not-a-card = { $text }不是一张牌：请写出点数和花色，如Ah或Td
deal-or-cards = 牌局编号和牌只能提供其一
cards-not-text = 牌必须写成文本，如“5c 7h …”，不能是{ $given }
cards-too-long =
    { $piece ->
       *[card] 牌的文本
        [tile] 麻将牌的文本
        [peg] 棋子的文本
    }太长：最多{ $most }个字符
deck-wrong = 一个牌局需要{ $needed }：{ JOIN($faults, with: "；") }
deck-of-52 = 52张不同的牌
deck-count = 现有{ NUMBER($count, useGrouping: 0) }张
deck-extra =
    { $cards }{ $single ->
       *[yes] 重复了
        [no] 出现次数过多
    }
deck-missing = 缺少{ $cards }
first-few =
    { $more ->
        [0] { JOIN($shown, with: "、") }
       *[other] { JOIN($shown, with: "、") }及另外{ $more }张
    }

game-unknown = 没有{ $game }这个游戏：请选择{ OR($known) }
rule-unknown =
    { $count ->
        [0] 本游戏没有{ $rule }这条规则：它没有可选规则
       *[other] 本游戏没有{ $rule }这条规则：请使用{ OR($known) }
    }
rule-value = { $rule }必须是{ OR($allowed) }，不能是{ $given }
rule-count = { $rule }必须是0到{ $most }的整数或unlimited（不限），不能是{ $given }
move-refused = 第{ NUMBER($number, useGrouping: 0) }步（{ $move }）走不了。{ $why }

link-altered = 链接不完整或被改动过：请让对方重发
link-damaged = 链接在{ $place }处损坏
link-field-twice = 链接里的{ $field }出现了两次
link-field-unknown = 链接没有{ $field }这个字段：也许是指“{ $meant }”
link-moves-twice = 走法和压缩走法只能提供其一
link-no-deal = 链接里有走法，却没有对应的牌局或牌
link-too-long = 链接太长：最多{ $most }个字符
link-moves-too-long = 链接里的走法太长：最多{ $most }个字符
challenge-newer = 这个挑战来自更新的版本：请更新游戏后再打开
challenge-too-long = 这局有{ $moves }步，链接里放不下。仍可用“菜单”中的“分享”发送牌局

not-a-backup = 该文件不是纸牌接龙的备份
newer-format =
    { $what ->
       *[save] 存档来自更新的版本
        [result] 有一条战绩来自更新的版本
        [backup] 备份来自更新的版本
    }（格式{ $format }）
newer-game = 存档来自更新的版本：当前版本没有{ $game }这个游戏
newer-rule = 存档来自更新的版本：当前版本没有{ $rule }这条规则
newer-rules =
    { $rules ->
        [none] 来自更新的版本
       *[other] 来自更新的版本（{ $rules }）
    }
damaged =
    { $what ->
       *[save] 存档已损坏
        [result] 有一条战绩已损坏
        [backup] 备份已损坏
        [entry] 有一局保存的游戏已损坏
        [note] 有一条课程或残局记录已损坏
    }：{ $cause }
damage-json = 不是完整的JSON
damage-no-object = 不是JSON对象
damage-format = 不存在格式{ $format }
damage-field = “{ $field }”缺失或类型不对
damage-numbers = “{ $field }”的内容必须是数字
damage-range = “{ $field }”超出范围
damage-length = “{ $field }”为空或太长
damage-too-long = “{ $field }”太长
damage-game = 没有名为{ $game }的游戏
damage-misfiled = 它被存到了另一条记录名下
damage-mistake = 其中的牌或走法无法使用
damage-other-result = 其中是另一局的战绩
save-too-long = 存档太长：最多{ $most }个字符
save-unplayable = 存档已损坏。{ $why }
save-undone = 其中有撤销过的走法，但{ $game }不能撤销
save-usual-rules = 存档的“usual”部分已损坏。{ $why }
