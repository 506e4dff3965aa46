help-diagram = 牌桌示例
help-tap = 点按一张牌即可走牌。如果有多处可放，这些位置会亮起，点选一处即可。
help-drag = 也可以拖动它，或双击让它走到最佳位置。右键单击会让所有能归位的牌归位。
help-buttons =
    { $canUndo ->
        [yes] “提示”分步给出：看哪里、怎么走、为什么。
       *[no] “提示”会给出一步走法，再按一次可看原因。
    }
help-hints-fair = 提示只依据你见过的牌。
help-hints-win =
    { $game ->
        [peg] 只要求解器能赢，照着提示走就能赢；能收在中心时也会收在中心。
       *[other] 只要求解器能赢，照着提示走就能赢。
    }
help-hints-peek =
    { $piece ->
        [tile] 提示看得到被盖住的牌，除非你在“设置”中开启“公平提示”。
       *[card] 提示看得到暗牌，除非你在“设置”中开启“公平提示”。
    }
help-coach = 在菜单里可以把上一步或正要走的一步与提示比较，查看还能不能赢，还可以复盘。
help-auto-complete = 剩下的步骤没有悬念时，会出现“自动完成”，替你走完。

help-played = 怎样算玩了一局？
help-played-answer = 玩到结束，或者走过至少一步后用“新游戏”或“重玩”放弃，都算一局。关闭页面、打开链接或切换游戏都不算输。
help-kept = 我的游戏记录保存在哪里？
help-kept-answer = 就在这台设备的这个浏览器里，不会发送到任何地方。要转移记录，请用菜单中的“备份与恢复”。
help-offline = 可以离线玩吗？
help-offline-answer = 可以，访问过一次就行；准备好后菜单里会有说明。要安装，请选择菜单中的“安装”，或浏览器菜单中的“添加到主屏幕”。

keys-enter = Enter
keys-space = 空格
keys-escape = Esc
keys-shift = Shift+{ $key }
keys-control = Ctrl+{ $key }

keys-key = 按键
keys-does = 功能
keys-off = 字母和数字快捷键已在“设置”中关闭。
keys-pick-up = 拿起或放下一张牌。快速按两次可走到最佳位置
keys-move = 在牌桌上移动
keys-move-among =
    { $piece ->
        [tile] 只在可取的牌之间移动
        [peg] 只在能拿起的棋子之间移动
       *[card] 只在能拿起的牌之间移动
    }
keys-put-back =
    { $piece ->
        [tile] 把牌放回
        [peg] 把棋子放回
       *[card] 把牌放回
    }
keys-auto-complete = 自动完成（可用时）
keys-hint = 提示。再按一次看得更详细
keys-why-not = 把正要走的一步或上一步与提示比较
keys-list = 显示本列表

keys-draw = 从牌堆翻牌
keys-deal = 从牌堆发牌
keys-waste = 拿起废牌堆最上面的牌
keys-reserve = 拿起备用牌堆最上面的牌
keys-columns =
    { $picksUp ->
        [yes] 依次对应各列：拿起该列，或把接得上的部分放上去
       *[no] 依次对应各叠牌：打出最上面的牌
    }
keys-peaks = 打出底行对应的牌；它消去后，则打出其右上方的下一张
keys-cells = 从空当拿起牌，或把牌放入空当
keys-home =
    { $cells ->
        [yes] 让拿起的牌或这叠最上面的牌归位，或移入空当
       *[no] 让拿起的牌或这叠最上面的牌归位
    }
keys-best = 把拿起的牌或这列最上层的牌移到最佳位置
keys-play = 打出一张牌
