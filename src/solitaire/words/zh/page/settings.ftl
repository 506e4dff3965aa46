settings-shared = 这里显示的是{ $title }用到的设置，所有游戏通用。
settings-play = 操作
settings-coach = 教练
settings-seeing = 看得更清楚
settings-figures = 得分与计时

settings-language = 语言
settings-language-auto = 跟随浏览器
settings-language-missing = 首次使用该语言需要联网。
settings-letters = 牌面使用本地字母：{ $letters }
settings-pace = 对手出牌速度
settings-sort = 手牌排序
settings-high-first = 大牌在前
settings-face = 牌面
settings-table = 牌桌
settings-back = 牌背
settings-theme = 深浅模式
settings-choice =
    { $choice ->
        [steady] 正常
        [brisk] 快速
        [instant] 立即
        [suit] 按花色
        [rank] 按点数
        [classic] 经典
        [big] 大字
        [simple] 简洁
        [green] 绿色
        [blue] 蓝色
        [wine] 酒红
        [slate] 岩灰
        [walnut] 胡桃木
        [contrast] 高对比
        [red] 红色
        [violet] 紫色
        [ink] 墨色
        [light] 浅色
        [dark] 深色
       *[auto] 自动
    }

settings-pick-up = 点按只拿起，不自动走
settings-pick-up-about = 再点要放的位置，或直接拖动
settings-one-tap =
    { $game ->
        [pyramid] 点一下就消去一对
        [mahjong] 点一下就消去一对
        [peg] 点一下就跳
       *[other] 点一下就走最佳的一步
    }
settings-one-tap-about =
    { $game ->
        [pyramid] 自动选择最合适的牌配对
        [mahjong] 自动选择最合适的牌配对
        [peg] 有多种跳法时，选看起来最好的
       *[other] 再点一下可换到下一个位置
    }
settings-safe-home =
    { $game ->
        [pyramid] 自动消去K
        [mahjong] 自动消去安全的对子
       *[other] 安全的牌自动归位
    }
settings-safe-home-about =
    { $game ->
        [pyramid] 一露出就消去
        [mahjong] 仅限不会导致输局的对子
       *[other] 仅限别的牌不再需要的牌
    }
settings-left-handed = 左手模式
settings-left-handed-about =
    { $hasOpponents ->
        [yes] 按钮左右对调
       *[no] 牌桌和按钮左右对调
    }
settings-stock-bottom =
    { $near ->
        [c] 空当放在底部
        [f] 收牌区放在底部
       *[s] 牌堆放在底部
    }
settings-stock-bottom-about =
    { $near ->
        [c] 连同收牌区，方便拇指操作
       *[other] 方便拇指操作
    }
settings-sounds = 声音
settings-haptics = 振动
settings-haptics-about = 每走一步轻振一下
settings-letter-keys = 字母和数字快捷键
settings-whole-hints = 一次给出完整提示
settings-whole-hints-about = 按一下就显示走法和原因
settings-fair-hints = 公平提示
settings-fair-hints-about =
    { $piece ->
        [tile] 只依据你见过的牌，所以也可能输
       *[card] 只依据你见过的牌，所以也可能输
    }
settings-show-chance = 显示胜算
settings-always-outlook = 始终显示还能不能赢
settings-large-print = 大字模式
settings-four-colour = 四色牌面
settings-four-colour-about =
    { $alternates ->
        [yes] 红、橙两色与黑、蓝两色交替接牌
       *[no] 方块为橙色，梅花为蓝色
    }
settings-highlight-free = 突出显示可取的牌
settings-highlight-free-about = 还不能取的牌会变暗
settings-hide-clock = 隐藏计时
settings-hide-score = 隐藏得分
settings-bank = 维加斯累计余额
settings-bank-about = 输赢累计到下一局
