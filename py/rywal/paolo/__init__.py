"""Syndykat Zbrodni and its solo opponent, Paolo. Rule ids are those of docs/rulings-paolo.md."""
