black-hole = Buraco Negro
black-hole-rules = Dezessete leques
    .line = Uma única sequência de 51 cartas, todas à vista
