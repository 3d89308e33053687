"""Tries each kind of meaning in turn: a new name, an answer, a command, a word said alone."""

from dataclasses import replace

from gm.language.grammar import FREE_TALK, Listening
from gm.language.intent import Doubt, Intent
from gm.language.layout import SETUP
from gm.language.matching import Slack
from gm.language.meaning import Meaning, Wake
from gm.language.tolerant.answers import answer_in
from gm.language.tolerant.commands import addressed_command, overheard_command
from gm.language.tolerant.second_thoughts import corrected, linked
from gm.language.tolerant.segments import CUES, Segment, cut
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.turns import narrated_turn
from gm.language.tolerant.vocabulary import Link, Role, Template
from gm.language.tolerant.whole import whole_sentence
from gm.language.tolerant.wishes import WishList
from gm.language.typed import typed


class Utterance:
    def __init__(self, text: str, listening: Listening, slack: Slack) -> None:
        self.sentence = Sentence(text, listening, slack)
        self._listening, self._grammar, self._slack = listening, listening.grammar, slack
        self._book, self._vocabulary = self.sentence.book, self.sentence.vocabulary
        self._free_talk = listening.expect in FREE_TALK
        self._answers = self._grammar.answers & self._book.answers
        self._addressed = listening.awake or self.sentence.lattice.may_wake
        self._segments = self._cut()
        self._wake = {at for one in self._segments if one.role is Role.WAKE for at in one.words}
        self._addressed = listening.awake or bool(self._wake)  # not so in "the game master said"

    @property
    def vetoed(self) -> bool:
        return any(one.role is Role.VETO for one in self._segments)

    def meaning(self) -> Meaning | None:
        """What a person would take the sentence to mean, if it is meant for the game master."""
        if not (found := self._found()):
            return self._call()
        intent = found.options[0] if isinstance(found, Doubt) else found
        is_statement = self._book.is_statement(intent.name, intent.slots)
        meant = self._wake or (self._book.game == SETUP and self.sentence.is_request)
        for_the_table = self.sentence.asks and not meant and is_statement
        return None if for_the_table else typed(found, self.sentence.text, self._listening)

    def _found(self) -> Intent | Doubt | None:
        sentence, intents = self.sentence, self._grammar.intents
        may_command = self._addressed or not self._listening.always_wake
        expected = self._addressed or not self._free_talk
        may_introduce = self._addressed or (expected and may_command and not sentence.asks)
        if may_introduce and (introduced := whole_sentence(sentence, Role.INTRODUCTION, intents)):
            return introduced
        spelling = self._listening.expect == "letters"
        setting_up = self._book.game == SETUP and not self._free_talk and not spelling
        if setting_up and (wishes := WishList(sentence, self._listening, self._slack).intent()):
            return wishes

        segments = corrected(self._telling(), self._answers, self._book)
        commands = [name for name in intents if name not in self._answers]
        answer = self._answer(segments, may_command)
        if isinstance(answer, Intent) or (answer and not self._addressed):
            return answer
        command = None
        if self._addressed:
            command = addressed_command(sentence, segments, commands, self._wake)
        elif may_command:
            command = overheard_command(sentence, segments, commands)
        if may_command and self._free_talk and self._may_be_a_turn(command):
            command = narrated_turn(sentence, segments, commands) or command
        if isinstance(command, Intent) or not expected:
            return command
        alone = self._alone() or (self._not_heard(segments) if may_command else None)
        return alone or answer or command

    def _may_be_a_turn(self, command: Intent | Doubt | None) -> bool:
        return not isinstance(command, Intent) or command.name in (*self._book.chained, "sequence")

    def _not_heard(self, segments: list[Segment]) -> Intent | None:
        """At a question, "what did you ask me" needs no wake phrase, if nothing else is said."""
        found = addressed_command(self.sentence, segments, ["repeat"], set())
        only_that = isinstance(found, Intent) and not self.sentence.unexplained(
            segments, ["repeat"]
        )
        return Intent("repeat") if only_that else None

    def _answer(self, segments: list[Segment], may_amend: bool) -> Intent | Doubt | None:
        if not any(one.link is Link.AMENDMENT for one in segments):
            return answer_in(self.sentence, segments, self._answers)
        # "No, I said Simon" is about the last answer, or repeats one that was missed.
        wanted = self._answers.union(self._listening.amends if may_amend else ())
        found = answer_in(self.sentence, segments, wanted)
        return replace(found, corrects=True) if isinstance(found, Intent) else found

    def _alone(self) -> Intent | None:
        if self._listening.shows_a_secret:
            return None
        heeded = self._answers | self._book.interjections
        wanted = [name for name in self._grammar.intents if self._addressed or name in heeded]
        if "no" in wanted and "yes" not in wanted:  # only the word itself calls a question off
            wanted.remove("no")
        return whole_sentence(self.sentence, Role.ALONE, wanted)

    def _cut(self) -> list[Segment]:
        phrases = self._vocabulary.phrases
        names = dict.fromkeys([*self._grammar.intents, *self._listening.amends, *phrases])
        templates = [one for name in names for one in phrases.get(name, ())]
        listened_for = filter(self._listens_for, [*templates, *self._vocabulary.general])
        segments = cut(self.sentence.lattice, list(listened_for), self._answers)
        return linked(self.sentence, segments, self._answers)

    def _listens_for(self, template: Template) -> bool:
        role = template.role
        if not template.intent:
            return role is not Role.PREAMBLE or (self._free_talk and not self._addressed)
        name = template.intent.name
        if name not in self._grammar.intents:
            # A name or a number by itself may correct the slot of a command.
            names_a_thing = role is Role.BARE and name in self._book.slot_kinds
            return names_a_thing or (name in self._listening.amends and role in CUES)
        match role:
            case Role.AROUND:
                return name in self._answers
            case Role.THEN:
                return self._free_talk
            case Role.EVERYDAY:
                return self._addressed or (name in self._book.interjections and not self._free_talk)
        return role in CUES

    def _telling(self) -> list[Segment]:
        """Without the words that change nothing. In free talk, a hedge before a command does."""
        idle = {Role.WAKE, Role.FILLER, Role.AROUND}
        kept = []
        for segment in self._segments:
            if self._addressed or not self._free_talk or segment.role is Role.SAY:
                idle.add(Role.HEDGE)
            if segment.role not in idle:
                kept.append(segment)
        return kept

    def _call(self) -> Wake | None:
        """The wake phrase at either end of a sentence always gets an answer."""
        said = [one.role for one in self._segments if one.role not in (Role.FILLER, Role.HEDGE)]
        if Role.WAKE not in (*said[:1], *said[-1:]):
            return None
        topics = self._vocabulary.templates(Role.ABOUT, self._grammar.intents)
        near = (one.intent for one in topics if self.sentence.lattice.has(one.node))
        nearest = next((intent.name for intent in near if intent), None)
        return Wake() if set(said) == {Role.WAKE} else Wake(unclear=True, nearest=nearest)
