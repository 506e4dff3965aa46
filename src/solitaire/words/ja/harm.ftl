harm-dealt = 配るのが早すぎます。先に{ CARD($card) }を{ CARD($onto) }に重ねることができました。
harm-drawn-past = 使えたはずの{ CARD($card) }を見送って、めくってしまいます。
harm-run-ended = { CARD($card) }でまだ続けられた連鎖が、途切れてしまいます。
harm-elsewhere =
    { $climbs ->
       *[no] { CARD($card) }は、{ CARD($onto) }のほうに重ねるべきでした。
        [yes] { CARD($card) }は、あとで{ CARD($onto) }に続けるために必要でした。
    }
harm-left-table =
    { $home ->
       *[yes] { CARD($card) }を組札に上げるのが早すぎます。{ CARD($other) }を重ねるために必要でした。
        [no] { CARD($card) }をセルに置くと、{ CARD($other) }を重ねられなくなります。
    }
harm-place = { CARD($other) }を重ねるはずだった{ CARD($onto) }の上を、ふさいでしまいます。
harm-buried =
    { $home ->
       *[no] 先に動かすべきだった{ CARD($card) }が埋もれてしまいます。
        [yes] 先に組札に上げるべきだった{ CARD($card) }が埋もれてしまいます。
    }
harm-column = { CARD($other) }に必要だった空き列を使ってしまいます。
harm-cell = { CARD($other) }に必要だったセルを使ってしまいます。
harm-stock-shifted = { CARD($card) }が抜けると山札の出方が変わり、{ CARD($other) }を取れなくなります。
harm-stock-order = 今{ CARD($card) }を捨て札から取ると、次の周で出るカードが変わります。
harm-pair-passed = { JOIN(CARD($cards), with: "と") }のペアを見送って、めくってしまいます。
harm-partner = { CARD($card) }は、{ CARD($other) }とペアにするために必要でした。
