"""What is played: entries, the bundled words and their par, the tray and the dice."""
