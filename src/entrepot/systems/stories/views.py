"""A story in words, with what each choice would do."""

import re

from entrepot.core.ids import Seat
from entrepot.core.texts import capitalised
from entrepot.kernel import Gauge, QuestionView, World, action, nation_name, say, text, translated
from entrepot.kernel.effect_words import effects_words
from entrepot.systems.stories.deeds import deed_words
from entrepot.systems.stories.rules import Fortune, Story
from entrepot.systems.stories.state import Stories, StoryOpen
from entrepot.systems.stories.telling import AnswerStory, place_of


def word_story(world: World, asked: StoryOpen) -> QuestionView:
    story, site = world.rules.table(Story)[asked.story], place_of(world, asked)
    names = {"{settlement}": site.name if site else "", "{nation}": nation_name(world, asked.seat)}

    def filled(english: str) -> str:
        told = translated(world.rules, english)
        return re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], told)

    actions = []
    for number, choice in enumerate(story.choices, start=1):
        deeds = "; ".join(deed_words(world, site, deed) for deed in choice.deeds)
        hint = f"{capitalised(deeds)}." if deeds else text("stories-no-deed")
        actions.append(
            action(world, asked.seat, filled(choice.text), AnswerStory(number), hint=hint)
        )
    return QuestionView(filled(story.title), filled(story.text), actions)


def fortune_gauges(world: World, seat: Seat) -> list[Gauge]:
    notes = []
    for each in world.of(Stories).fortunes:
        fortune, site = (
            world.rules.table(Fortune)[each.name],
            world.state.settlements.get(each.settlement),
        )
        if each.seat == seat and (not fortune.local or (site and site.seat == seat)):
            key = "stories-fortune-in" if site else "stories-fortune"
            place, until = site.name if site else "", world.rules.calendar.date(each.turn)
            effects = effects_words(fortune.effects, world.rules)
            notes.append(
                say(world, key, name=fortune.name, place=place, effects=effects, date=until)
            )
    return (
        [Gauge("digest", text("stories-fortunes"), len(notes), note=" ".join(notes))]
        if notes
        else []
    )
