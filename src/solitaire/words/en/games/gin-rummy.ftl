gin-rummy = Gin Rummy
