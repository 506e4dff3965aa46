seahaven-towers = أبراج سيهيفن
seahaven-towers-rules = أربع خلايا
    .line = البناء على النوع نفسه، ولا يملأ العمود الفارغ إلا ملك
