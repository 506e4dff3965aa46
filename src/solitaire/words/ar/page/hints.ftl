hint-show = عرض
hint-why = لماذا؟
hint-look =
    { $piece ->
       *[card] انظر إلى هذه الورقة.
        [tile] انظر إلى هذه القطعة.
        [peg] انظر إلى هذا الوتد.
    }
hint-look-at = انظر إلى: { $piece }.
hint-again-for-move = اضغط «تلميح» ثانية لترى النقلة.
hint-again-for-why = اضغط «تلميح» ثانية لتعرف السبب.
why-not = وماذا عن هذه؟
why-not-last = وماذا عن نقلتي الأخيرة؟
why-not-yours = نقلتك
why-not-hint = التلميح
why-not-hint-because = التلميح: { $reason }
why-not-take-back = تراجع عنها
why-not-said-yours = نقلتك: { $move }.
why-not-said-hint = التلميح: { $move }.
