"""The menu, where a player picks another level or theme."""

from snowman.asking import Question, ask
from snowman.levels import LEVELS
from snowman.options import Options
from snowman.screen import Screen
from snowman.view import menu
from snowman.vocabulary import bank


def ask_for_other_words(options: Options, screen: Screen) -> Options | None:
    """The options as the player changes them, or None to go back."""
    level, theme = options.rules.level, options.theme or menu.ANY_THEME
    themes = [menu.ANY_THEME, *bank.theme_files(level)]
    choices = {"back": "", "any": menu.ANY_THEME}
    for number, name in enumerate([*LEVELS, *themes], start=1):
        choices[name] = choices[str(number)] = name

    rows = menu.rows(themes, {level, theme}, screen.display)
    chosen = ask(Question(menu.PROMPT, menu.ADVICE, "back"), choices, screen, rows)
    if not chosen:
        screen.clear()
        return None
    if chosen in LEVELS:
        level = chosen
    else:
        theme = chosen
    kept_theme = theme if theme in bank.theme_files(level) else None
    screen.tell(menu.now_playing(level, kept_theme))
    return options._replace(difficulty=level, theme=kept_theme)
