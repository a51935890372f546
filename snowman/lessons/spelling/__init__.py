"""Spelling: look, cover, write, check. With a voice, it is dictation."""
