beleaguered-castle = القلعة المحاصرة
beleaguered-castle-rules = الآسات في الأساس
    .line = ابنِ من أي نوع، بلا خلايا تساعدك
