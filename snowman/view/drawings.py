"""The snowman, from freshly built to a puddle and a hat, in two sizes."""

from typing import NamedTuple


class Drawings(NamedTuple):
    """Every frame of one size of snowman. A frame is a list of rows."""

    melting: list[list[str]]
    # The dances, of two frames each. He comes to rest in the first.
    cheering: list[list[str]]
    flawless: list[list[str]]
    close_call: list[list[str]]
    floating: list[list[str]]
    sun_column: int
    height: int
    free_corner: tuple[int, int]  # Where the scene's word may start: row, column.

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
 *       |     |  *       Hooray!
       __|_____|__      *
 \|/ *  /  ^ ^  \    \|/
  \    (    >    )    /
   \    \ \___/ /    /
 *  `--.#########.--'  *
      /     O ##  \
  *  (      O ##   )  *
   ___\_____O_____/___

 *        _____   *
     *   |     |       *  Hooray!
  *    __|_____|__  *
        /  ^ ^  \       *
 *     (    >    )  *
        \  \_/  /
 >-----.#########.-----<
   *  /     O ##  \  *
     (      O ##   )
 * ___\_____O_____/___ *
"""

_FLAWLESS = r"""
  *   *  o  o  o  *   *
    *    |\/^\/|    *    Perfect!
 *       |=====|       *
 \|/ *  /  ^ ^  \  * \|/
  \    (    >    )    /
   \    \ \___/ /    /
 *  `--.#########.--'  *
   *  /     O ##  \  *
 *   (      O ##   )   *
   ___\_____O_____/___

*   *    o  o  o    *   *
  *   *  |\/^\/|  *   *  Perfect!
    *    |=====|    *
 *      /  ^ ^  \      *
   *   (    >    )   *
        \  \_/  /
 >-----.#########.-----<
 *    /     O ##  \    *
   * (      O ##   ) *
 * ___\_____O_____/___ *
"""

_CLOSE_CALL = r"""
     *             *
 *          *          *   Phew!
           _____
   *      /    /     *
       __/____/___
  \|/   /  ^ ^  \ , \|/
   \   (    >    )   /
    `-- \ \___/ / --'
    , (###########) ,
 ~~~~(______O_##___)~~~~

  *       *           *
      *          *         Phew!
 *         _____       *
          /    /
    *  __/____/___  *
      , /  ^ ^  \
       (    >    ) ,
 >----- \  \_/  / -----<
      (###########)
 ~~~~(______O_##___)~~~~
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

_SMALL_FLAWLESS = r"""
 *  \^^^/  *
   ( ^.^ )    Perfect!
 \-(#####)-/
* (___:___) *

*   \^^^/   *
 * ( ^.^ ) *  Perfect!
 >-(#####)-<
  (___:___)
"""

_SMALL_CLOSE_CALL = r"""
 *         *
     _/_/_     Phew!
 \ ( ^.^ ) /
~~(#######)~~

*           *
     _/_/_     Phew!
 , ( ^.^ ) ,
~>(#######)<~
"""

_SMALL_FLOATING = r"""
   _|_|_   ,
~~~~~~~~~~~~

 ,   _|_|_
 ~~~~~~~~~~~~
"""

_SAVED_SNOWMEN = r"""
_n_
(")
(:)

\^/
(")
(:)
"""

_SUN = r"""
 \ | /
-- O --
 / | \
"""

[SUN] = _frames(_SUN)
SAVED_SNOWMAN, CROWNED_SNOWMAN = _frames(_SAVED_SNOWMEN)
LARGE = Drawings(
    _frames(_MELTING),
    _frames(_CHEERING),
    _frames(_FLAWLESS),
    _frames(_CLOSE_CALL),
    _frames(_FLOATING),
    sun_column=26,
    height=10,
    free_corner=(4, 27),
)
SMALL = Drawings(
    _frames(_SMALL_MELTING),
    _frames(_SMALL_CHEERING),
    _frames(_SMALL_FLAWLESS),
    _frames(_SMALL_CLOSE_CALL),
    _frames(_SMALL_FLOATING),
    sun_column=15,
    height=4,
    free_corner=(1, 25),
)
