"""The menu, where a player picks another level or theme."""

from snowman.levels import LEVELS
from snowman.options import Options
from snowman.screen import Screen
from snowman.text import normalized
from snowman.view import menu
from snowman.vocabulary import bank


def ask_for_other_words(options: Options, screen: Screen) -> Options | None:
    """The options as the player changes them, or None to go back."""
    level, theme = options.rules.level, options.theme or menu.ANY_THEME
    themes = [menu.ANY_THEME, *bank.theme_files(level)]
    choices = {"any": menu.ANY_THEME}
    for number, name in enumerate([*LEVELS, *themes], start=1):
        choices[name] = choices[str(number)] = name

    screen.show_menu(menu.rows(themes, {level, theme}, screen.display))
    while (typed := normalized(screen.ask_unless_leaving(menu.PROMPT))) not in choices:
        if not typed:
            screen.clear()
            return None
        screen.show_menu(menu.rows(themes, {level, theme}, screen.display, again=True))

    if choices[typed] in LEVELS:
        level = choices[typed]
    else:
        theme = choices[typed]
    kept_theme = theme if theme in bank.theme_files(level) else None
    screen.tell(menu.now_playing(level, kept_theme))
    return options._replace(difficulty=level, theme=kept_theme)
