picker-search = 搜索游戏
picker-favourites = 收藏
picker-recent = 最近玩过
picker-favourite = 收藏：{ $title }
picker-under-way = 进行中
picker-also-called = 又名{ $name }
picker-has-way = 可选玩法：{ $name }
picker-found =
    { $count ->
        [0] 没有找到相符的游戏。
       *[other] { $count }款游戏
    }
picker-facts =
    { $minutes }分钟 · { $by ->
        [luck] 运气为主
        [skill] 技巧为主
       *[both] 运气加技巧
    }

family-klondike = 经典纸牌类
    .keywords = 纸牌接龙 接龙 纸牌游戏 扑克牌 单人 solitaire
family-freecell = 空当接龙与明牌类
    .keywords = 纸牌接龙 接龙 纸牌游戏 扑克牌 单人 solitaire
family-spider = 蜘蛛纸牌类
    .keywords = 纸牌接龙 接龙 纸牌游戏 扑克牌 单人 solitaire
family-climbing = 配对与连消
    .keywords = 纸牌接龙 接龙 纸牌游戏 扑克牌 单人 消除 solitaire
family-puzzles = 益智与休闲
    .keywords = 单人 益智 休闲 solitaire
family-matches = 人机对战
    .keywords = 对手 对战 电脑 纸牌游戏 扑克牌

about-klondike = 七列牌的经典玩法
    .names = 纸牌, 纸牌接龙, 经典接龙, 克朗代克, Windows纸牌, Klondike, Solitaire
about-yukon = 无牌堆，任意一叠都能移动
    .names = 育空纸牌, Yukon
about-russian = 同花版育空接龙，难得多
    .names = 俄罗斯纸牌, Russian Solitaire
about-canfield = 挖出十三张备用牌
    .names = 坎菲尔德接龙, 甘菲德, 恶魔接龙, Canfield
about-easthaven = 每次发一排牌的经典纸牌
    .names = 东黑文, Easthaven
about-forty-thieves = 两副牌，牌堆只翻一遍
    .names = 40大盗, 拿破仑在圣赫勒拿, Forty Thieves
about-freecell = 四个空当，所有牌一目了然
    .names = 空档接龙, 新接龙, FreeCell
about-bakers-game = 同花接牌的空当接龙
    .names = 贝克游戏, 面包师游戏, Baker's Game
about-eight-off = 同花接牌，有八个空当
    .names = 八空档接龙, 8空当, Eight Off
about-seahaven-towers = 十列牌，空列只能放K
    .names = 海港塔, 海港接龙, Seahaven Towers
about-beleaguered-castle = 左右两翼，没有空当可用
    .names = 围攻城堡, 被围困的城堡, Beleaguered Castle
about-bakers-dozen = 十三列牌，空了不能再放
    .names = 面包师的一打, 十三列, Baker's Dozen
about-spider = 用两副牌排出八组同花顺
    .names = 蜘蛛接龙, 连环新接龙, Spider
about-spiderette = 只用一副牌的蜘蛛纸牌
    .names = 迷你蜘蛛纸牌, Spiderette
about-scorpion = 整叠移动，理顺四种花色
    .names = 蝎子接龙, 天蝎纸牌, Scorpion
about-simple-simon = 全部明牌的蜘蛛纸牌
    .names = 西蒙接龙, Simple Simon
about-tripeaks = 接相邻点数，清除三座山峰
    .names = 三峰接龙, 三塔纸牌, TriPeaks
about-pyramid = 两张凑成13点就能消去
    .names = 金字塔接龙, 凑十三, Pyramid
about-golf = 清空七列，争取低于标准杆
    .names = 高尔夫接龙, Golf
about-black-hole = 17个牌扇，一口气连消到底
    .names = 黑洞接龙, Black Hole
about-mahjong = 把可取的麻将牌成对消去
    .names = 麻将消除, 麻将消消乐, 麻将连连看, 上海麻将, Mahjong
about-peg = 跳吃棋子，直到只剩一枚
    .names = 独立钻石棋, 独粒钻石, 单身贵族, 单人跳棋, Peg Solitaire
about-high-low = 猜下一张牌是大是小
    .names = 比大小, 高低牌, High or Low
about-hearts = 躲开红心和黑桃Q
    .names = 红桃大战, 伤心小栈, 黑桃皇后, Hearts
about-gin-rummy = 凑出刻子和顺子，然后敲牌
    .names = 金罗美, 拉米纸牌, Gin Rummy
about-crazy-eights = 出完手牌。8是万能牌
    .names = 疯狂8点, 疯狂的八, Crazy Eights
