settings-shared = { $title }で使う設定を表示しています。設定はすべてのゲームで共通です。
settings-play = プレイ
settings-coach = コーチ
settings-seeing = 見やすさ
settings-figures = スコアと時間

settings-language = 言語
settings-language-auto = ブラウザに合わせる
settings-language-missing = その言語を初めて使うときは、ネット接続が必要です。
settings-letters = カードの文字を各言語の表記にする：{ $letters }
settings-pace = 相手の速さ
settings-sort = 手札の並べ方
settings-high-first = 大きい数字から並べる
settings-face = カードの表
settings-table = テーブル
settings-back = カードの裏
settings-theme = テーマ
settings-choice =
    { $choice ->
        [steady] 普通
        [brisk] 速い
        [instant] 即時
        [suit] スート順
        [rank] 数字順
        [classic] 定番
        [big] 大きな字
        [simple] シンプル
        [green] 緑
        [blue] 青
        [wine] ワイン
        [slate] グレー
        [walnut] 茶
        [contrast] くっきり
        [red] 赤
        [violet] 紫
        [ink] 墨
        [light] ライト
        [dark] ダーク
       *[auto] 自動
    }

settings-pick-up = タップは選択のみ
settings-pick-up-about = 続けて置き場所をタップするか、ドラッグします
settings-one-tap =
    { $game ->
        [pyramid] 1回のタップでペアを取る
        [mahjong] 1回のタップでペアを取る
        [peg] 1回のタップでジャンプする
       *[other] 1回のタップで最適な場所へ動かす
    }
settings-one-tap-about =
    { $game ->
        [pyramid] 最適なカードとペアにします
        [mahjong] 最適な牌とペアにします
        [peg] 複数あるときは、最も良さそうなものを選びます
       *[other] もう一度タップすると、次の候補に動きます
    }
settings-safe-home =
    { $game ->
        [pyramid] Kを自動で取る
        [mahjong] 安全なペアを自動で取る
       *[other] 安全なカードを自動で組札に上げる
    }
settings-safe-home-about =
    { $game ->
        [pyramid] 取れるようになり次第、取り除きます
        [mahjong] クリアの妨げにならないペアに限ります
       *[other] 場で必要になることのないカードに限ります
    }
settings-left-handed = 左利き用
settings-left-handed-about =
    { $hasOpponents ->
        [yes] ボタンを左右反転します
       *[no] テーブルとボタンを左右反転します
    }
settings-stock-bottom =
    { $near ->
        [c] セルを下に置く
        [f] 組札を下に置く
       *[s] 山札を下に置く
    }
settings-stock-bottom-about =
    { $near ->
        [c] 組札と一緒に、親指の届く位置に置きます
       *[other] 親指の届く位置に置きます
    }
settings-sounds = サウンド
settings-haptics = 振動
settings-haptics-about = 1手ごとに軽く振動します
settings-letter-keys = 文字・数字キーのショートカット
settings-whole-hints = ヒントを一度にすべて表示
settings-whole-hints-about = 1回押すだけで、手と理由を表示します
settings-fair-hints = フェアなヒント
settings-fair-hints-about =
    { $piece ->
        [tile] 見た牌だけで判断するため、クリアできないこともあります
       *[card] 見たカードだけで判断するため、クリアできないこともあります
    }
settings-show-chance = 勝率を表示
settings-always-outlook = まだクリアできるかを常に表示
settings-large-print = 大きな文字
settings-four-colour = 4色のカード
settings-four-colour-about =
    { $alternates ->
        [yes] 赤・オレンジと黒・青を交互に重ねます
       *[no] ダイヤはオレンジ、クラブは青になります
    }
settings-highlight-free = 取れる牌を目立たせる
settings-highlight-free-about = まだ取れない牌を暗くします
settings-hide-clock = 時間を隠す
settings-hide-score = スコアを隠す
settings-bank = ベガスの収支を累計
settings-bank-about = 獲得額を次のゲームに持ち越します
