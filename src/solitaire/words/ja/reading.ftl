quote = 「{ $text }」
quote-type = { $type }型の値

not-a-deal = ゲーム番号は1から{ $last }までの整数です。{ $given }は使えません
not-a-day = { $text }は{ $first }から{ $last }までの日付ではありません
not-a-card = { $text }はカードとして読めません。AhやTdのように、数字とスートを書いてください
deal-or-cards = ゲーム番号とカードは、どちらか一方だけ指定してください
cards-not-text = カードは「5c 7h …」のような文字列で指定してください。{ $given }は使えません
cards-too-long =
    { $piece ->
       *[card] カード
        [tile] 牌
        [peg] ペグ
    }の指定が長すぎます。上限は{ $most }文字です
deck-wrong = 配置には{ $needed }が必要です。{ JOIN($faults, with: "。") }
deck-of-52 = すべて異なる52枚のカード
deck-count = 指定は{ NUMBER($count, useGrouping: 0) }枚です
deck-extra =
    { $cards }が{ $single ->
       *[yes] 重複しています
        [no] 多すぎます
    }
deck-missing = { $cards }が足りません
first-few =
    { $more ->
        [0] { JOIN($shown, with: "、") }
       *[other] { JOIN($shown, with: "、") }ほか{ $more }枚
    }

game-unknown = { $game }というゲームはありません。{ OR($known) }を選んでください
rule-unknown =
    { $count ->
        [0] このゲームに{ $rule }というルールはありません。選べるルールのないゲームです
       *[other] このゲームに{ $rule }というルールはありません。{ OR($known) }を使ってください
    }
rule-value = { $rule }には{ OR($allowed) }を指定してください。{ $given }は使えません
rule-count = { $rule }には0から{ $most }までの数かunlimited（無制限）を指定してください。{ $given }は使えません
move-refused = { NUMBER($number, useGrouping: 0) }手目の{ $move }は実行できません。{ $why }

link-altered = リンクが途中で切れているか、書き換えられています。もう一度送ってもらってください
link-damaged = リンクが{ $place }の箇所で壊れています
link-field-twice = リンクに{ $field }が2回指定されています
link-field-unknown = リンクに{ $field }という項目はありません。「{ $meant }」の誤りかもしれません
link-moves-twice = 手順と圧縮した手順は、どちらか一方だけ指定してください
link-no-deal = リンクに手順はありますが、ゲーム番号もカードも指定されていません
link-too-long = リンクが長すぎます。上限は{ $most }文字です
link-moves-too-long = リンクの手順が長すぎます。上限は{ $most }文字です
challenge-newer = この挑戦状は新しいバージョンのものです。ゲームを更新してから、もう一度開いてください
challenge-too-long = このゲームは{ $moves }手あり、リンクに収まりません。配置だけなら、メニューの「共有」から送れます

not-a-backup = そのファイルはソリティアのバックアップではありません
newer-format =
    { $what ->
       *[save] セーブデータ
        [result] 結果の1つ
        [backup] バックアップ
    }は新しいバージョンのものです（形式{ $format }）
newer-game = セーブデータは新しいバージョンのものです。このバージョンに{ $game }というゲームはありません
newer-rule = セーブデータは新しいバージョンのものです。このバージョンに{ $rule }というルールはありません
newer-rules =
    { $rules ->
        [none] 新しいバージョンのルール
       *[other] 新しいバージョンのルール（{ $rules }）
    }
damaged =
    { $what ->
       *[save] セーブデータ
        [result] 結果の1つ
        [backup] バックアップ
        [entry] 保存したゲームの1つ
        [note] レッスンかパズルの記録
    }が壊れています。{ $cause }
damage-json = JSONが不完全です
damage-no-object = JSONオブジェクトではありません
damage-format = 形式{ $format }は存在しません
damage-field = 「{ $field }」がないか、型が違います
damage-numbers = 「{ $field }」の中身は数値である必要があります
damage-range = 「{ $field }」が範囲外です
damage-length = 「{ $field }」が空か、長すぎます
damage-too-long = 「{ $field }」が長すぎます
damage-game = { $game }という名前のゲームはありません
damage-misfiled = 別のものの名前で保存されています
damage-mistake = カードか手順を再現できません
damage-other-result = 別のゲームの結果が入っています
save-too-long = セーブデータが長すぎます。上限は{ $most }文字です
save-unplayable = セーブデータが壊れています。{ $why }
save-undone = 戻した手が含まれていますが、{ $game }では手を戻せません
save-usual-rules = セーブデータの「usual」が壊れています。{ $why }
