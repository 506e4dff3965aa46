russian = ロシアンソリティア
russian-rules = 同じスートで重ねる
    .line = ユーコンと同じですが、各カードの置き場所は1つだけです
