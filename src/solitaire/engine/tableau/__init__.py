"""The vocabulary of games that are played on columns of cards."""
