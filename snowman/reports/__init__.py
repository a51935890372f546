"""The options that do a job and exit. The way in is `run_report`."""

from snowman.lessons import course
from snowman.options import Options
from snowman.record import database, rounds
from snowman.record.rounds import SPELLED, Activity
from snowman.reports import erasing, learning, mending, renaming, scores, syncing
from snowman.screen import Screen
from snowman.terminal import output


def run_report(options: Options, screen: Screen) -> None:
    """Do the job that the options ask for."""
    if options.follows_the_course and options.grade and not options.lesson:
        options = options._replace(lesson=_lesson_meant(options, options.grade))
    if options.list:
        learning.list_words(options, screen)
    elif options.sync:
        syncing.sync_with(options.sync, screen)
    else:
        database.check_for_damage()
        _use_the_record(options, screen)


def _use_the_record(options: Options, screen: Screen) -> None:
    if options.mend:
        mending.mend_papers(options, screen)
    elif options.rename and options.test:
        renaming.move_a_paper(options, screen)
    elif options.rename:
        renaming.rename_player(options.player, options.rename, screen)
    elif options.forget and options.test:
        erasing.forget_a_paper(options, screen)
    elif options.forget and options.scores:
        erasing.forget_the_class(screen)
    elif options.forget:
        erasing.forget_player(options.player, screen)
    elif options.scores:
        scores.report_on_all_tests(options, screen)
    elif options.test:
        scores.report_on_one_test(options, screen)
    elif options.names_a_list:
        learning.report_on_a_list(options, screen)
    else:
        learning.show_record(options, screen)


def _lesson_meant(options: Options, grade: int) -> int | None:
    """The lesson that --spell or --test is about, or None for the whole grade."""
    if options.spell and not options.list:
        return None
    is_for_one = options.spell or options.forget or options.rename
    name = options.player if is_for_one else options.player or None
    history = rounds.saved_rounds(name, SPELLED, output.warn)
    standing = course.Standing([] if options.no_save else history)
    if options.spell:
        return course.lesson_to_learn(standing, grade).number
    # The words to read out are those of the next test, and the scores of the last.
    if options.list:
        return course.lesson_to_test(standing, grade).number
    tested = standing.latest_lessons(Activity.TEST)
    return next((lesson.number for lesson in tested if lesson.grade == grade), 1)
