bakers-dozen = دستة الخباز
bakers-dozen-rules = 13 عمودًا
    .line = ابنِ من أي نوع. العمود الفارغ يبقى فارغًا
