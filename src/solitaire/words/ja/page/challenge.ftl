screen-send = 友達に挑戦状を送る
screen-challenge = 挑戦状
screen-watch = 相手のプレイ

challenge-you = あなた
challenge-friend = 友達
challenge-outcome =
    { $outcome ->
        [won] 勝ち
        [lost] 負け
        [over] ゲーム終了
        [stuck] { $progress }%で手詰まり
       *[playing] { $progress }%で中断
    }
challenge-figures = { $time }・{ $moves }
challenge-score =
    { $scoredIn ->
        [streak] { $score }連続
       *[points] スコア{ $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] { $by }点ビハインド
       *[no] { $by }点リード
    }
challenge-again = 2回目以降の挑戦
challenge-rescues = シャッフル{ $count }回

challenge-text-game = { $title }・{ $rules }
challenge-text-daily = { $day }のデイリー { $stars }
challenge-text-facts = { JOIN($facts, with: "・") }
challenge-text-ask =
    { $isReply ->
        [yes] こちらの結果です。もう一勝負しませんか？
       *[no] この記録を超えられますか？
    }
challenge-message = メッセージとリンク
challenge-name = 表示する名前（任意）
challenge-sent = 送信しました。
challenge-copied = コピーしました。貼り付けて友達に送りましょう。

challenge-from =
    { $isOwn ->
        [yes] あなた自身の挑戦状です
       *[no] { $name }からの挑戦状
    }
challenge-aim =
    { $aim ->
        [time] 同じ配置を、より短い時間でクリアしましょう。
        [score] 同じ配置で、より良いスコアを目指しましょう。
       *[further] 同じ配置をクリアするか、相手より先まで進みましょう。
    }
challenge-trust = 手順は検証済みです。時間と、ヒントなどの使用回数は送り主の自己申告です。
challenge-play = プレイ
challenge-carry-on = 続きから
challenge-ghost = 友達
challenge-percent = { $done }%
challenge-ghost-home = { $name }はこの時点でもう勝っていました。

challenge-winner =
    { $winner ->
        [you] { $by }あなたの勝ち
        [rival] { $by }{ $name }の勝ち
       *[neither] 引き分け
    }
challenge-by =
    { $by ->
        [score] スコアの差で
        [time] タイムの差で
        [moves] 手数の差で
        [rescues] シャッフル回数の差で
        [progress] 進み具合の差で
       *[win] 文句なしで
    }
challenge-replied = 再戦するには、新しい配置をプレイして送ってください。
challenge-watch = 相手のプレイを見る
challenge-watch-short = 見る
challenge-rematch = 再戦を申し込む
challenge-try-again = もう一度挑戦
challenge-new-deal = 新しい配置
