screen-back = 戻る
screen-close = 閉じる
screen-loading = お待ちください…
screen-daily = デイリー
screen-deal = ルールと配置
screen-rules = ルール
screen-replay = リプレイ
screen-share = 共有
screen-settings = 設定
screen-help = 遊び方
screen-keys = キーボード操作
screen-backup = バックアップと復元

menu-review = このゲームを振り返る
menu-replay = このゲームのリプレイ
menu-last-game = 前のゲームに戻る
menu-install = インストール
menu-update = 新しいバージョンに更新
menu-close-tabs = 新しいバージョンに更新するには、先にソリティアのほかのタブを閉じてください。
menu-game =
    { $deal ->
        [none] { $title }。{ $variant }。
       *[other] { $title }、ゲーム番号{ $deal }。{ $variant }。
    }
menu-needs-https = ここではプレイと保存はできますが、インストールにはHTTPSが必要です。
menu-offline-ready = オフラインで遊べます。
menu-offline-not-ready = オフライン用の保存はまだ済んでいません。
menu-credit = 絵札のイラスト：Adrian Kennard。
menu-licences = ライセンス

dealing-other-game = ほかのゲームを選ぶ
dealing-grades = 新しい配置
dealing-grade =
    { $grade ->
        [winnable] クリア可能
        [easy] 簡単
        [medium] 普通
        [hard] 難しい
       *[any] ランダム
    }
dealing-proved =
    { $count ->
        [1] 「ランダム」以外はクリア可能と確認済みです。ルールを押すと配ります。
       *[other] 「ランダム」以外はクリア可能と確認済みです。ルールを選ぶと配ります。
    }
dealing-own-mix = カスタムルール
dealing-numbered = 番号を指定
dealing-number = ゲーム番号
dealing-this-number = （現在は{ $deal }）
dealing-any-number = 指定なし
dealing-next = 次の番号
dealing-next-number = 次の番号：{ $deal }
dealing-range = { $first }～{ $last }
dealing-won = このルールで勝った番号：{ JOIN($numbers, with: "、") }
dealing-all-won = すべて表示
dealing-deal = 配る

timeline-gone = そのゲームはもう保存されていません
timeline-findings = コーチの講評
timeline-reviewing = 分析中
timeline-table = { $count }手目のあとの局面
timeline-position = { $last }手中{ $count }手目。
timeline-standing =
    { $verdict ->
        [winnable] { $last }手中{ $count }手目。クリア可能。
        [unwinnable] { $last }手中{ $count }手目。クリア不能。
       *[unknown] { $last }手中{ $count }手目。
    }{ $chance ->
        [none] { "" }
       *[other] 勝率{ $chance }%。
    }
timeline-move = 手数
timeline-first = 最初へ
timeline-previous = 前の手
timeline-play = 再生
timeline-pause = 一時停止
timeline-next = 次の手
timeline-last = 最後へ
review-offer =
    { $accuracy ->
        [none] 振り返り
       *[other] 正確度{ $accuracy }%
    }
review-accuracy = 正確度
review-choices = あなたの選択
review-luck = 運
review-points =
    { $size ->
        [0] 0
       *[other]
            { $up ->
                [yes] +{ $size }
               *[no] −{ $size }
            }
    }
review-about = グラフは勝率です。正確度は、10回の選択を経て勝率をどれだけ保てるかを表します。
review-about-hand = グラフは試合の勝率です。各選択は、その時点までに見た情報をもとに評価します。
review-hand = ラウンド{ $number }/{ $hands }
review-hand-earlier = 前のラウンド
review-hand-later = 次のラウンド
review-hand-standing =
    { $chance ->
        [none] 第{ $number }ラウンド。
       *[other] 試合の勝率：{ $chance }%。
    }
menu-review-hand = 前のラウンドを振り返る
recall-nothing = まだカードは出ていません。
moment-show = 表示
moment-yours = あなたの手
moment-other =
    { $kind ->
       *[mistake] より良い手
        [unlucky] クリアできた手
        [find] 選びがちな手
    }
moment-lesson = レッスン：{ $title }
moment-summary = まとめ
moment-try-again = もう一度
moment-next = 次へ
figure-chance = 勝率
chance-about = 勝率は、ここから上手にプレイしたときに勝てる割合です。あなたが見たものだけで判断します。
chance-of-a-fair-deal = この配置はクリア可能なものから選ばれています。勝率は完全にランダムな配置を前提とするため、その点は考慮していません。

share-heading =
    { $what ->
        [deal] この配置
        [puzzle] このパズル
       *[position] この局面
    }
share-about =
    { $what ->
        [deal] 同じカードとルールで、最初から始まります。
        [puzzle] 同じ盤面とルールで、最初から始まります。
       *[position] ここまでの手をすべて含みます。
    }
share-link =
    { $what ->
        [deal] この配置へのリンク
        [puzzle] このパズルへのリンク
       *[position] この局面へのリンク
    }
share-copy = コピー
share-copy-what =
    { $what ->
        [deal] 配置をコピー
        [puzzle] パズルをコピー
       *[position] 局面をコピー
    }
share-send = 送信
share-send-what =
    { $what ->
        [deal] 配置を送信
        [puzzle] パズルを送信
       *[position] 局面を送信
    }
share-copied = コピーしました。
share-selected = リンクを選択しました。コピーしてください。

backup-about = ゲーム、成績、設定は、このブラウザにだけ保存されています。バックアップはそのすべてを1つのファイルにまとめたもので、万一の備えや機種変更に使えます。
backup-advice = 復元は今のデータに追加するだけで何も消さないため、2回行っても問題ありません。Safariでは、ホーム画面に追加していないサイトのデータは、1週間開かないと消去されます。
backup-restore = ファイルから復元
backup-save = バックアップを保存
backup-progress = 進行状況
backup-saved = { $file }として保存しました。
backup-sent = { $file }として送信しました。
backup-not-saved = 保存されませんでした。
backup-partial = ブラウザのストレージが応答しないため、古いゲームは含まれていません。
backup-tap-again = バックアップの準備ができました。もう一度「バックアップを保存」をタップして、保存先を選んでください。
backup-restored = 結果{ $results }件と、保存したゲーム{ $saves }件を復元しました。
backup-restored-none = 復元しました。
backup-nothing-new = 復元しました。含まれていたゲームは、すべて保存済みでした。
backup-split = 進み方が分かれていたゲーム{ $count }件は、両方とも残しました。
backup-mended = 壊れていた記録{ $count }件を修復しました。
backup-withdrawn = 再開されたゲーム{ $count }件の負けを取り消しました。
backup-failed = { UNSTOPPED($cause) }。何も変更していません。
backup-store-full = ブラウザのストレージがいっぱいです
backup-store-silent = ブラウザのストレージが応答しません
backup-no-store = このブラウザには、バックアップを復元できる保存領域がありません
backup-other-tab = 別のタブでゲームが変更され続けています。そのタブを閉じて、もう一度お試しください
backup-too-large = ファイルが大きすぎます。上限は{ $most }MBです
backup-not-one = そのファイルはソリティアのバックアップではないか、途中で切れています
