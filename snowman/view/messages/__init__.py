"""What the game says to a player, by the occasion on which it says it."""
