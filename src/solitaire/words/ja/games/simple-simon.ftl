simple-simon = シンプルサイモン
simple-simon-rules = 4スート
    .line = カードはすべて表向きで、山札はありません
