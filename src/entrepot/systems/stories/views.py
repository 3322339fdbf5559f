"""A story in words, with what each choice would do."""

import re

from entrepot.core.ids import Seat
from entrepot.kernel import Gauge, QuestionView, World, action
from entrepot.kernel.effect_words import effects_words
from entrepot.systems.stories.deeds import deed_words
from entrepot.systems.stories.rules import Fortune, Story
from entrepot.systems.stories.state import Stories, StoryOpen
from entrepot.systems.stories.telling import AnswerStory, place_of


def word_story(world: World, asked: StoryOpen) -> QuestionView:
    story, site = world.rules.table(Story)[asked.story], place_of(world, asked)
    names = {"{settlement}": site.name if site else "", "{nation}": world.nation(asked.seat).name}

    def filled(text: str) -> str:
        return re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], text)

    actions = []
    for number, choice in enumerate(story.choices, start=1):
        deeds = "; ".join(deed_words(world, site, deed) for deed in choice.deeds)
        hint = f"{deeds[:1].upper()}{deeds[1:]}." if deeds else "Nothing comes of it."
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
            where, until = f" in {site.name}" if site else "", world.rules.calendar.date(each.turn)
            effects = effects_words(fortune.effects, world.rules)
            notes.append(f"{fortune.name}{where}: {effects}, through {until}.")
    return [Gauge("digest", "Fortunes", len(notes), note=" ".join(notes))] if notes else []
