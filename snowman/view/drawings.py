"""The snowman, from freshly built to a puddle and a hat, in two sizes."""

from typing import NamedTuple


class Drawings(NamedTuple):
    """Every frame of one size of snowman. A frame is a list of rows."""

    melting: list[list[str]]
    cheering: list[list[str]]  # The first one is where he comes to rest.
    floating: list[list[str]]
    sun_column: int
    height: int
    free_corner: tuple[int, int]  # The row and column where the letters may start.

    @property
    def width(self) -> int:
        return self.sun_column + len(SUN[1])


def _frames(drawing: str) -> list[list[str]]:
    return [frame.split("\n") for frame in drawing.strip("\n").split("\n\n")]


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

_CHEERING = r"""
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

 *        _____   *
     *   |     |       *
  *    __|_____|__  *
        /  ^ ^  \       *
 *     (    >    )  *     Hooray!
        \  \_/  /
 >-----.#########.-----<
   *  /     O ##  \  *
     (      O ##   )
 * ___\_____O_____/___ *
"""

_FLOATING = r"""
         _____
        |     |     ,
    ~~__|_____|__~~~~
  ~~~~~~~~~~~~~~ > ~~~~~~
    ~~~~~~~~~~~~~~~

           _____
    ,     |     |
    ~~~~__|_____|__~~
~~~~~~~~~~~~~~~~~~ > ~~
      ~~~~~~~~~~~~~~~
"""

_SMALL_MELTING = r"""
    _|_|_
   ( o.o )
 \-(#####)-/
  (___:___)

    _|_|_
   ( o.o ) ,
 >-(#####)-<
  (___:___)~

    _|_|_
 , ( o.o )
 /-(#####)-<
 ~(___:___)~

     _/_/_
 , ( O.O ) ,
 /-(#####)-\
~~(___:___)~~

     _/_/_
 , ( O.O ) ,
~>(#######)<~

     _/_/_
 , ( o.O )
~~~~#####~~~~

     _/_/_
~~~(_o.o_)~~~

    _|_|_
~~~~~~~~~~~~~
"""

_SMALL_CHEERING = r"""
 *  _|_|_  *
   ( ^.^ )     Hooray!
 \-(#####)-/
* (___:___) *

*   _|_|_   *
 * ( ^.^ ) *   Hooray!
 >-(#####)-<
  (___:___)
"""

_SMALL_FLOATING = r"""
   _|_|_   ,
~~~~~~~~~~~~

 ,   _|_|_
 ~~~~~~~~~~~~
"""

_SUN = r"""
 \ | /
-- O --
 / | \
"""

[SUN] = _frames(_SUN)
LARGE = Drawings(
    _frames(_MELTING),
    _frames(_CHEERING),
    _frames(_FLOATING),
    sun_column=26,
    height=10,
    free_corner=(4, 27),
)
SMALL = Drawings(
    _frames(_SMALL_MELTING),
    _frames(_SMALL_CHEERING),
    _frames(_SMALL_FLOATING),
    sun_column=15,
    height=4,
    free_corner=(0, 25),
)
