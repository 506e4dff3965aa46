stats-rules = { $title }：{ $variant }
stats-nothing = このルールの記録はまだありません。最後まで遊ぶか、やめて新しいゲームを始めると記録されます。
stats-played = プレイ回数
stats-won = 勝利数
stats-win-rate = 勝率
stats-percent = { $share }%
stats-win-streak = 連勝
stats-longest-streak = 最多連勝
stats-helped = 補助あり勝利
stats-clean = 自力勝利
stats-clean-streak = 自力連勝
stats-longest-clean-streak = 最多自力連勝
stats-shuffled = シャッフルして勝利
stats-best-time = ベストタイム
stats-fewest-moves = 最少手数
stats-best-score = ベストスコア
stats-average-score = 平均スコア
stats-best-streak = 最高連続数
stats-average-streak = 平均連続数
stats-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-about-clean = 自力勝利とは、「戻す」「ヒント」「最初から」を使わずに勝つことです。
stats-achievements = 実績：{ $count }/{ $all }
stats-earned = { $day }に獲得
stats-about-links = リンクの手順の続きから始めたゲームは、勝率や記録に含まれません。
stats-store-silent = ブラウザのストレージが応答しないため、古いゲームは含まれていません。
stats-left-out = 壊れているか新しいバージョンのものであるため、{ $count }件の結果を除外しました。バックアップにはすべて含まれます。

stats-chart = { $size }回ごとの{ $figure }、古い順：{ JOIN($bars, with: "、") }
stats-chart-caption = { $count }回分の{ $figure }（古い順）。棒1本が{ $size }回分です。

progress-heading = { $title }の腕前
progress-accuracy =
    { $span ->
        [1] 前回のゲームの正確度は{ $lately }%でした。
       *[other]
            { $before ->
                [none] 直近{ $span }回の正確度は{ $lately }%でした。
               *[other] 直近{ $span }回の正確度は{ $lately }%で、その前は{ $before }%でした。
            }
    }
progress-costliest = 最も損な癖：{ $title }
progress-habit =
    { $games ->
        [1] 前回のゲームで見られました。
       *[other] 直近{ $games }回のうち{ $count }回で見られました。
    }{ $tip }
progress-lesson = レッスン
progress-reviewing = 残り{ $count }件を分析中…

recent-heading = 最近のゲーム
recent-outcome =
    { $outcome ->
        [won] 勝ち
        [lost] 負け
        [left] 未勝利
       *[playing] プレイ中
    }
recent-scored = スコア{ $score }
recent-rules =
    { $deal ->
        [none] { $variant }
       *[other] { $variant }、ゲーム番号{ $deal }
    }
recent-resume = 再開
recent-resume-game = 再開：{ $game }
recent-review-game = 振り返り：{ $game }
recent-replay-game = リプレイ：{ $game }
recent-older = 以前のゲームを表示
