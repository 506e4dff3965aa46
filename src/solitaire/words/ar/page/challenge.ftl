screen-send = تحدَّ صديقًا
screen-challenge = التحدي
screen-watch = لعبة صديقك
challenge-you = أنت
challenge-friend = صديقك
challenge-outcome =
    { $outcome ->
        [won] فوز
        [lost] خسارة
        [over] انتهت الجولة
        [stuck] طريق مسدود عند { $progress }%
       *[playing] توقف عند { $progress }%
    }
challenge-figures = { "\u2066" }{ $time }{ "\u2069" } · { $moves }
challenge-score =
    { $scoredIn ->
        [streak] التتابع { $score }
       *[points] النتيجة { $score }
    }
challenge-lead =
    { $isBehind ->
        [yes] تأخر بفارق { $by }
       *[no] تقدم بفارق { $by }
    }
challenge-again = ليست المحاولة الأولى
challenge-rescues = مرات الخلط: { $count }
challenge-text-game = { $title } · { $rules }
challenge-text-daily = توزيعة اليوم، { $day } { $stars }
challenge-text-facts = { JOIN($facts, with: " · ") }
challenge-text-ask =
    { $isReply ->
        [yes] هذا ردّي. نلعب مرة أخرى؟
       *[no] هل تتفوق على هذا؟
    }
challenge-message = الرسالة والرابط
challenge-name = اسمك، إن أردت إظهاره
challenge-sent = تم الإرسال.
challenge-copied = تم النسخ. الصقه في رسالة لصديق.
challenge-from =
    { $isOwn ->
        [yes] أنت صاحب هذا التحدي
       *[no] وصلك تحدٍّ من { "\u2068" }{ $name }{ "\u2069" }
    }
challenge-aim =
    { $aim ->
        [time] فُز بالتوزيعة نفسها في وقت أقل.
        [score] العب التوزيعة نفسها وحقق نتيجة أفضل.
       *[further] فُز بالتوزيعة نفسها، أو تقدّم فيها أكثر.
    }
challenge-trust = تم التحقق من النقلات. أما الوقت والمساعدة فعلى ذمة المرسل.
challenge-play = العب
challenge-carry-on = متابعة
challenge-ghost = صديقك
challenge-percent = { $done }%
challenge-ghost-home = مضى الوقت الذي استغرقه فوز { "\u2068" }{ $name }{ "\u2069" }.
challenge-winner =
    { $winner ->
        [you] فزت { $by }
        [rival] الفوز من نصيب { "\u2068" }{ $name }{ "\u2069" } { $by }
       *[neither] تعادل
    }
challenge-by =
    { $by ->
        [score] بفارق النتيجة
        [time] بفارق الوقت
        [moves] بفارق النقلات
        [rescues] بفارق مرات الخلط
        [progress] بفارق التقدم
       *[win] بحسم اللعبة
    }
challenge-replied = لتحدٍّ آخر، العب توزيعة جديدة وأرسلها.
challenge-watch = شاهد لعبة صديقك
challenge-watch-short = شاهد
challenge-rematch = ردّ التحدي
challenge-try-again = أعد المحاولة
challenge-new-deal = توزيعة جديدة
