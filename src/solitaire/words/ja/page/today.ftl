today-level =
    { $place ->
       *[0] デイリー
        [1] 簡単
        [2] 普通
        [3] 難しい
    }
today-facts = { $level }・パー{ $par }
today-stars = 星3個中{ $count }個
today-streak = { $streak }日連続
today-about =
    { $longest ->
        [0] 毎日クロンダイクをクリアして、連続記録を伸ばしましょう。パーはコーチの手数です。
       *[other] 連続記録の対象はクロンダイクで、最長は{ $longest }日です。パーはコーチの手数です。
    }
today-own-game = 自分のゲーム
today-more = 今日のほかのゲーム

today-won-on =
    { $late ->
        [yes] { $day }（後日クリア）
       *[no] { $day }
    }
today-star-won = クリア
today-star-goal = 目標達成
today-star-unaided = 戻す・ヒントなし
today-star-par = { $most }手以内
today-star =
    { $earned ->
        [yes] 星を獲得：{ $reason }。
       *[no] 星は未獲得：{ $reason }。
    }
today-under-par = { $under }アンダーで、コーチに勝ちました！
today-achievement = 実績：{ $title }

calendar-longest-streak = 最長連続
calendar-days-won = クリア日数
calendar-play = 今日の配置をプレイ
calendar-carry-on = 今日の配置の続きから
calendar-about = 1日に1つ、全員共通で必ずクリアできる{ $title }の配置です。過去の日の分も連続記録に数えます。
calendar-earlier = 前の月
calendar-later = 次の月
calendar-day =
    { $won ->
        [yes]
            { $late ->
                [yes] { $day }、後日クリア
               *[no] { $day }、クリア
            }
       *[no] { $day }
    }、星{ $stars }個
calendar-stars = ★{ $stars }
calendar-on-the-day = 当日クリア
calendar-made-up = 後日クリア
