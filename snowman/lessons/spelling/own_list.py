"""One child's sitting at a list of words to spell."""

from snowman.lessons import messages
from snowman.lessons.spelling.speller import Speller, Stop
from snowman.lessons.spelling.spelling_round import SpellingRound
from snowman.lessons.word_queue import WordsToLearn
from snowman.modes.recording import first_save_messages
from snowman.options import Options
from snowman.record.player import PlayerRecord
from snowman.record.progress import Progress
from snowman.record.rounds import SPELLED
from snowman.screen import Screen
from snowman.view.display import Messages
from snowman.view.messages.sitting import GOODBYE
from snowman.vocabulary.entry import Entry


def spell_a_list(
    words: list[Entry], options: Options, screen: Screen, record: PlayerRecord
) -> None:
    """Teach those of some words that the child cannot spell yet."""
    queue = WordsToLearn(words, Progress(record.history(*SPELLED)), options)
    if screen.has_voice():
        screen.cover()  # The window may still show the list, or a last lesson.
    how = messages.how_to_spell(has_voice=screen.has_voice())
    screen.tell(messages.greeting(record.name), queue.task(), how)

    news: Messages
    speller = Speller(queue, SpellingRound, options, screen, record)
    if speller.run() is Stop.FINISHED:
        news = [messages.PARTY, messages.all_learned(queue.goal, "can spell")]
    else:
        news = messages.words_to_try_again(speller.slips_to_name())
    screen.tell(*news, *first_save_messages(record, options.rules), GOODBYE)
