"""English words that are said in two ways, of which only a sentence picks one."""

_WITH_OTHER_SOUNDS = """
    abuse advocate alternate appropriate associate bass bow bows close deliberate
    designate dove duplicate estimate excuse graduate lead leads live lives
    minute misread moderate polish read reread resume row rows separate
    sow tear tears use uses wind winds wound
"""
_WITH_OTHER_STRESS = """
    address attribute combine compound conduct conflict console construct content
    contest contract contrast converse convert convict decrease desert deserts entrance
    exhibit export extract import incense increase insult invalid object objects
    overflow perfect permit present presents preview produce progress project projects
    protest rebel recess record records refuse reject subject subjects survey suspect
    transfer transport
"""
WORDS_WITH_TWO_SOUNDS = frozenset((_WITH_OTHER_SOUNDS + _WITH_OTHER_STRESS).split())
