dealt =
    { $how ->
        [none] { "" }
        [daily] デイリー
        [winnable] クリア可能
        [easy] 簡単
        [medium] 普通
        [hard] 難しい
       *[other] { CAP($how) }
    }
ending-won = 勝ちました！
ending-stuck = 有効な手はもうありません。
ending-or-shuffle = 手詰まりですが、手を戻すかシャッフルできます。
ending-lost = ゲームオーバーです。
goal =
    { $kind ->
        [passes]
            { $most ->
                [1] 山札1周でクリア
               *[other] 山札{ $most }周以内でクリア
            }
       *[moves] { $most }手以内でクリア
    }
    .brief =
        { $kind ->
            [passes] { $most }周
           *[moves] { $most }手
        }
goal-missed = これでは目標に届きません。達成するには、手を戻すか最初からやり直してください。

said-new-game = 新しいゲームです。
said-daily = デイリーです。
said-link = リンクを開きました。
said-restarted = 最初からやり直します。
said-at-start = すでに最初の局面です。
said-earlier-game = 前のゲームに戻りました。
said-completed = 残りを自動で進めました。
said-undid = 戻しました：{ $move }。
said-redid = 進めました：{ SENTENCES($all) }
said-back-to =
    { $move ->
        [0] 最初の局面に戻りました。
       *[other] { $move }手目に戻りました。
    }
replay-start = 最初の局面です。

already-won = このゲームにはすでに勝っています
no-game = プレイ中のゲームがありません
no-finish = その手順ではゲームが終わりません
no-hint = 有効な手は見当たりません。
no-restart = カードを見たあとなので、{ $game }は最初からやり直せません
no-solver = { $game }にはソルバーがないため、解析も振り返りもできません
no-undo = { $game }では手を戻せません
none-goes-home = 組札に上げられるカードはありません
not-your-turn = まだあなたの番ではありません
nothing-to-undo = 戻せる手はありません
nothing-to-redo = 「進む」でやり直せる手はありません
too-many-moves = { $most }手を超えるゲームは保存できません
