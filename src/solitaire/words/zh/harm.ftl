harm-dealt = 发牌太早了：本可以先把{ CARD($card) }接到{ CARD($onto) }上。
harm-drawn-past = 这步把本来能用的{ CARD($card) }翻过去了。
harm-run-ended = 这步中断了连消，而{ CARD($card) }本可以接下去。
harm-elsewhere =
    { $climbs ->
       *[no] { CARD($card) }本该接到{ CARD($onto) }上。
        [yes] { CARD($card) }本该留到后面，接在{ CARD($onto) }之后。
    }
harm-left-table =
    { $home ->
       *[yes] { CARD($card) }归位太早了：{ CARD($other) }还要接在它上面。
        [no] { CARD($card) }进了空当，{ CARD($other) }就没法接在它上面了。
    }
harm-place = 这步占了{ CARD($onto) }上的位置，那里本该留给{ CARD($other) }。
harm-buried =
    { $home ->
       *[no] 这步压住了本该先移走的{ CARD($card) }。
        [yes] 这步压住了本该先归位的{ CARD($card) }。
    }
harm-column = 这步占了本该留给{ CARD($other) }的空列。
harm-cell = 这步占了本该留给{ CARD($other) }的空当。
harm-stock-shifted = 少了{ CARD($card) }，牌堆翻出的牌就变了，{ CARD($other) }会翻不到。
harm-stock-order = 现在从废牌堆取走{ CARD($card) }，会改变下一遍翻出的牌。
harm-pair-passed = 这步翻牌错过了一对：{ CARD($cards) }。
harm-partner = { CARD($card) }本该留着与{ CARD($other) }配对。
