"""A game goes in, and text comes out. Nothing here prints or reads."""
