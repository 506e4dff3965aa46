toolbar-name = ゲーム
button-menu = メニュー
button-games = ゲーム
button-today = 今日
button-new-game = 新規
button-restart = 最初から
button-auto-complete = 自動完成
button-undo = 戻す
button-redo = 進む
button-hint = ヒント
button-sound = サウンド
button-dismiss = 閉じる
button-statistics = 成績
button-review = 振り返り
button-score-sheet = 得点表
button-can-i-win = まだクリアできる？
toolbar-ends-streak = { $count }連勝が途切れます

header-daily = { $day }の{ $dealt }
header-variant = { JOIN($parts, with: "・") }
header-today =
    { $won ->
        [yes] 今日、クリア済み
        [no] 今日、未クリア
       *[none] 今日
    }
header-can-win =
    { $verdict ->
        [winnable] 可能
        [unwinnable] 不能
       *[unknown] 不明
    }
figure-deal = 番号
figure-score = スコア
figure-bank = 収支
figure-moves = 手数
figure-time = 時間
figure-streak = 連続
figure-best = ベスト
figure-par = パー
figure-goal = 目標
figure-can-win = クリア
amount-points =
    { $isLoss ->
        [yes] −{ $amount }
       *[no] { $amount }
    }
amount-money =
    { $isLoss ->
        [yes] −${ $amount }
       *[no] ${ $amount }
    }
amount-moves = { $count }手

aid-none = 「戻す」なし、ヒントなし
aid-list = { JOIN($aids, with: "、") }
aid-undos = 「戻す」{ $count }回
aid-hints = ヒント{ $count }回
aid-link = リンクから{ $count }手

panel-lost = ゲームオーバー
panel-stuck = 手詰まり
panel-round-over = ゲーム終了
panel-hand-over = ラウンド終了
panel-play-another = もう1ゲーム
panel-won-again = 記録に残るのは最初の勝利です
panel-hand = 第{ $number }ラウンド
panel-total = 合計
panel-first-win = このルールで初勝利
panel-wins-in-a-row = { $count }連勝
panel-streak-at-stake = 「最初から」か「新規」を選ぶと、{ $count }連勝が途切れます。
panel-no-undo = 「戻す」なし
panel-best-streak = 連続記録を更新
panel-record =
    { $record ->
        [time] ベストタイム更新
        [moves] 最少手数を更新
        [score] ベストスコア更新
       *[streak] 連勝記録を更新
    }

remark-thinking = 考え中…
remark-fair-hint =
    { $piece ->
        [tile] 見た牌だけで判断しています。
        [peg] 見たペグだけで判断しています。
       *[card] 見たカードだけで判断しています。
    }
remark-peeking-hint =
    { $piece ->
        [tile] ヒントは隠れた牌も見ています。
       *[card] ヒントは伏せ札も見ています。
    }
remark-solver-failed = ソルバーを起動できませんでした。
remark-no-solver = このゲームにはソルバーがありません
remark-gone-back = { $said }ここからならクリアできます。
verdict-answer =
    { $verdict ->
        [winnable] はい、まだクリアできます。
        [unwinnable] いいえ、このゲームはクリアできません。
       *[unknown] わかりません。この局面はソルバーにも判定できません。
    }
verdict-needs-shuffle = いいえ、シャッフルなしではクリアできません。
verdict-looking = クリア不能になった局面を探しています…
verdict-never = このゲームは最初からクリア不能でした。
verdict-unsure = クリア可能な局面があったか、ソルバーには判定できません。
verdict-go-back = クリア可能な局面に戻る

remark-finish-ready = { $said }「自動完成」を使えます。
remark-in-turn = { UNSTOPPED($before) }。{ $said }
notice-safe-moves = 安全なカードを自動で組札に上げますか？
notice-yes = はい

remark-undo-goes-back = { $said }「戻す」で前のゲームに戻れます。
remark-ends-streak = { $said }戻さないと、{ $count }連勝が途切れます。
remark-finding-deal = クリア可能な配置を探しています…
remark-back-to-day = その日の配置に戻りました
remark-back-to-game = 前のゲームに戻りました
notice-unproved = { $cause }。そのため、クリア可能と確認できた配置はありません。
notice-solver-missing = ソルバーを読み込めなかったため、クリア可能と確認できた配置はありません。
notice-none-found =
    { $grade ->
        [easy] このルールでは、簡単な配置が見つかりませんでした
        [medium] このルールでは、普通の難しさの配置が見つかりませんでした
        [hard] このルールでは、難しい配置が見つかりませんでした
       *[winnable] このルールでは、クリア可能な配置が見つかりませんでした
    }
notice-deal-any = ランダムに配る
notice-game-gone = もう保存されていません
notice-game-unopened = そのゲームを開けませんでした。{ $cause }。
notice-link-opened = リンクを開きました。元のゲームは保存してあります。
notice-go-back = 元のゲームに戻る
notice-bad-link =
    { $hadGame ->
        [yes] そのリンクは開けません。{ $cause }。今のゲームはそのままです。
       *[no] そのリンクは開けません。{ $cause }。
    }
