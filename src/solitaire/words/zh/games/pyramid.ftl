pyramid = 金字塔纸牌
    .line = 两张凑成13点，可重翻两次
pyramid-rules = 重翻两次

pyramid-discard = 已消去的牌
pyramid-discard-place = 消去的K和配成对的牌会放到这里
pyramid-removed-already = { CARD($card) }已经消去了
pyramid-only-tops = 牌堆和废牌堆都只有最上面的牌能用
pyramid-choose-partner = 请选择与{ CARD($card) }配对的牌
pyramid-needs =
    { $rank ->
        [0] K可以单独消去
       *[other] { CARD($card) }要配一张{ RANK($rank) }才能凑成13点
    }
pyramid-remove = 消去{ CARD($cards) }
pyramid-removed = 已消去{ CARD($cards) }。
pyramid-waste-shows =
    { $card ->
        [none] 废牌堆已空。
       *[other] 废牌堆最上面是{ CARD($card) }。
    }
pyramid-stuck = 牌堆和废牌堆里没有牌能与金字塔上露出的牌配对。
pyramid-stuck-buried = 你需要的牌压在废牌堆里，重翻次数也用完了。

pyramid-clears = 这步能清空金字塔。
pyramid-helps-uncover = 这步之后，只剩一张牌压着{ CARD($card) }。
pyramid-king-is-safe = 这步很安全，没有牌需要与K配对。
pyramid-thins = 这步能减少牌堆和废牌堆里的牌。
pyramid-leads-to-pair = 这样走下去能配成一对。
pyramid-leads-to-buried = 这样走下去能拿到压在废牌堆里的一张牌。
pyramid-digs-out = 这步能挖出{ CARD($card) }，以后要用它配{ CARD($partner) }。
pyramid-brings-up =
    { $recycled ->
        [yes] 算上重翻废牌堆，
       *[no] { "" }
    }{ $draws ->
        [none] 这步
       *[other] 翻{ $draws }次牌就
    }{ $what ->
       *[cards]
            { $waiting ->
                [none] 能翻出{ CARD($cards) }。
               *[other] 能翻出{ CARD($cards) }，用来配{ CARD($waiting) }。
            }
        [unseen]
            { $waiting ->
                [none] 能翻出一张可消去的牌。
               *[other] 能翻出一张与{ CARD($waiting) }配对的牌。
            }
    }
pyramid-leave = 先别消去{ CARD($cards) }：否则{ CARD($stranded) }会无牌可配。
pyramid-keep = 留着{ CARD($card) }：它要与{ CARD($partner) }配对。

pyramid-needless-pair = 牌堆与废牌堆互配，用掉了金字塔需要的牌
    .tip = 只需清空金字塔，所以要留着它还需要的牌。
pyramid-spent-spare = 金字塔里就能配对，却用了塔外的牌
    .tip = 先配金字塔里的两张，再动用牌堆或废牌堆的牌。
pyramid-wrong-twin = 两张同点数的牌选错了
    .tip = 哪张压着更多与它同点数或能与它配对的牌，就选哪张。
pyramid-stranded-card = 害得被压住的牌无牌可配
    .tip = 数数还剩几张可配的牌：压着它或被它压着的牌都配不了。
pyramid-overlooked-pair = 漏看了一对
    .tip = 翻牌前先看看牌堆和废牌堆：那些牌可能不会再翻到。
