"""The snowman, from freshly built to a puddle and a hat."""

from snowman.game import Game

_HEIGHT = 10
_WIDTH = 26

# A blank line separates one frame from the next.
_MELTING = r"""
          _____
         |     |
       __|_____|__
        /  o o  \
 \|/   (    >    )   \|/
   \    \ \___/ /    /
    `--.#########.--'
      /     O ##  \
     (      O ##   )
   ___\_____O_____/___

          _____
         |     |
       __|_____|__
        /  o o  \ ,
       (    >    )
 \|/    \  \_/  /    \|/
   `---.#########.---'
      /     O ##  \
     (      O ##   ) ,
   ___\_____O_____/~~_

          _____
         |     |
       __|_____|__
      , /  o o  \
       (    >    ) ,
        \  ---  /
  >----.#########.----<
      /     O ##  \
   , (      O ##   ) ,
   ~~~\_____O_____/~~~

          _____
         |     |
       __|_____|__
      , /  o o  \ ,
       (    >    )
        \  ---  /  ,
   .---.#########.----<
 /|\ (      O ##   ) ,
  ~~~~\_____O_____/~~~~

           _____
          /    /
       __/____/___
      , /  O O  \ ,
       (    >    )
      , \   o   / ,
    .--.#########.--.
  /|\(      O ##   )/|\
 ~~~~~\_____O_____/~~~~~

           _____
          /    /
       __/____/___
     ,  /  O O  \  ,
       (    >    )
    .-- \   o   / --.
   /  (###########)  \
 ~~~~(______O_##___)~~~~

           _____
          /    /
       __/____/___
     ,  /  o O  \  ,
       (    >    )
    .--(   .-.   )--.
 ~~~~(#############)~~~~

           _____
          /    /
       __/____/___
     ,  /  o o  \  ,
       (    >    )
 >--~~(###########)~~--<

           _____
          /    /
       __/____/___
    ,  (   o > o  )  ,
 >--~~~~#########~~~~--<

           _____
          /    /
       __/____/___
 ~~~~~(__o__ > _o_)~~~~~

          _____
         |     |
    ~~~__|_____|__~~~
 ~~~~~~~~~~~~~~~~~~~~~~~
     ~~~~~~~~~~~~~~~
"""

_CELEBRATING = r"""
    *     _____      *
 *       |     |  *
       __|_____|__      *
 \|/ *  /  ^ ^  \    \|/
  \    (    >    )    /   Hooray!
   \    \ \___/ /    /
 *  `--.#########.--'  *
      /     O ##  \
  *  (      O ##   )  *
   ___\_____O_____/___
"""

_SUN = r"""
 \ | /
-- O --
 / | \
"""

# The parts of a frame that are drawn in color, as regular expressions.
ACCENTS = {
    "scarf": r"#+",
    "nose": r"(?<= )>(?= )",
    "water": r"[~,*]+",
}


def snowman(game: Game) -> list[str]:
    """The rows of the snowman, padded so that the ground stays where it is."""
    if game.won:
        return _rows(_CELEBRATING)
    frames = _MELTING.split("\n\n")
    # Rounding down keeps the puddle for the very last miss.
    rows = _rows(frames[game.misses * (len(frames) - 1) // game.allowance])
    sky = [""] * (_HEIGHT - len(rows))
    return [row.ljust(_WIDTH) for row in sky + rows]


def sun(game: Game) -> list[str]:
    """The rows to the right of the snowman. The sun comes out at the first miss."""
    rows = _rows(_SUN) if game.misses and not game.won else []
    return rows + [""] * (_HEIGHT - len(rows))


def _rows(drawing: str) -> list[str]:
    return drawing.strip("\n").split("\n")
