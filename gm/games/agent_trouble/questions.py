"""What each phase waits for, and what each player may do. None of it depends on the secret."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core import commands as shared
from gm.core.ballots import Abstain
from gm.core.deal import DELIVERIES, Handover, Holding
from gm.core.events import Event, about_players, ask, event
from gm.core.game import leaders
from gm.core.question import YES_OR_NO, Choice, Question
from gm.core.roster import own_changes, without
from gm.core.scene import shown
from gm.games.agent_trouble import commands
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.scoring import common_suspect
from gm.games.agent_trouble.state import (
    Accusation,
    Busy,
    CardRequest,
    Claim,
    Debate,
    Guess,
    Interlude,
    Leaving,
    Lesson,
    Lobby,
    Over,
    Returned,
    Short,
    Starting,
    State,
    Suspects,
    Talk,
    Undealt,
    Unveiling,
    Vote,
)

_ADDED_MINUTES = (1, 2, 3, 5)
_NO_ANSWER = {
    "vote": Abstain,
    "suspect": Abstain,
    "true_location": commands.DontKnow,
}


def question(state: State) -> Question | None:
    deal = state.delivery
    prompt: Event
    match state.phase:
        case Lesson(part):
            topic = "practice_offer" if part == "practice" else "lesson"
            reminder = event("lesson", part)
            return replace(_ready(ask(topic)), also=topic, help="lesson", reminder=reminder)
        case Lobby():
            return replace(_ready(ask("lobby", count=len(state.in_play))), also="lobby")
        case Interlude():
            return replace(_ready(ask("next_round", round=state.round)), help="interlude")
        case Handover() | Holding() as passing:
            return rounds.cards(state).question(passing)
        case Starting():
            kind = f"deal_{deal}" if deal in ("cards", "phones") else "start"
            count = len(state.in_round) - state.dissent  # a second spy comes from another bag
            start = _ready(ask(kind, dealer=state.dealer, count=count))
            return start if state.past else replace(start, also="first_deal")
        case Talk():
            also = "failed_vote" if state.disputable else None
            return Question(None, "talk", also=also, also_until=state.objections_until)
        case CardRequest():
            return Question("card_owner", "player", None, ask("card_owner"), lapses=True)
        case Accusation(accused):
            prompt = ask("accuser", accused=accused)
            return Question("accuser", "player", None, prompt, lapses=True, candidate=accused)
        case Vote(accuser, accused) as vote:
            asked, reminder = (
                _voting(state, vote),
                event("vote_opened", accuser=accuser, accused=accused),
            )
            return replace(asked, candidate=accused, reminder=reminder, also="vote")
        case Claim(earlier):
            prompt = ask("other_claimant") if earlier else ask("claimant")
            return Question("spy", "player", None, prompt, lapses=not earlier, also="true_spy")
        case Guess(claimant, location):
            if location is None:
                return Question("guess", "location", claimant, ask("guess", player=claimant))
            check = ask(
                "played_guess" if location in state.played else "final_guess", location=location
            )
            return replace(_confirm(check, claimant), also="final_guess")
        case Debate():
            return replace(_ready(ask("debate")), also="debate")
        case Suspects(named, hands):
            asked = _naming(state, named)
            pointing = replace(
                asked, who=None, prompt=ask("pointing"), on_phones=shown("who_is_spy")
            )
            return pointing if hands else asked
        case Unveiling() as unveiling:
            return _unveiling(state, unveiling)
        case Leaving(players):
            prompt = about_players(
                "ask", "leaver_card", [one for one in players if one in state.in_round]
            )
            return Question("leaver_card", "yes_no", None, prompt)
        case Returned(players):
            return _confirm(about_players("ask", "void_for_return", players))
        case Short(waiting=True):  # it may last, so the table talks freely
            return Question(None, "talk", None, ask("wait_for_player"), help="waiting")
        case Short():
            return replace(_confirm(ask("too_few_left")), also="too_few")
        case Over():
            return None


def _voting(state: State, vote: Vote) -> Question:
    if not vote.voters:
        return _confirm(_verdict(vote.accused, unanimous=not vote.against))
    first, voter = len(vote.voters) == len(state.in_round) - 2, vote.voters[0]
    prompt = ask("first_vote" if first else "vote", voter=voter, accused=vote.accused)
    given = state.ballots
    if vote.hands:
        kind = "hands_of_two" if state.dissent > len(vote.against) else "hands"
        prompt = ask(kind, accused=vote.accused)
        asked = Question("vote", "yes_no", None, prompt, vote.voters, given=given, help="vote")
        return replace(asked, on_phones=shown("is_spy", accused=vote.accused))
    return Question("vote", "yes_no", voter, prompt, vote.voters[1:], given=given, help="vote")


def _naming(state: State, named: Mapping[str, str | None]) -> Question:
    if voters := state.yet_to_name(named):
        prompt = ask("suspect" if named else "first_suspect", voter=voters[0])
        asked = Question("suspect", "player", voters[0], prompt, voters[1:], given=state.ballots)
        return replace(asked, also="suspect", help="suspect")
    verdict = replace(_confirm(ask("no_agreement")), also="suspects_named", help="suspects_named")
    if not (suspect := common_suspect(named, state.dissent)):
        return verdict
    unanimous = list(named.values()).count(suspect) == len(named) - 1
    return replace(verdict, prompt=_verdict(suspect, unanimous), candidate=suspect)


def _verdict(accused: str, unanimous: bool) -> Event:
    return ask("verdict" if unanimous else "verdict_but_one", accused=accused)


def _unveiling(state: State, phase: Unveiling) -> Question:
    prompt: Event
    if phase.read_back:
        ended = rounds.settle(state, phase.ending, phase.spies, phase.location).state
        winners = leaders(ended.scores)
        prompt = ask(
            "result_of_two" if phase.spies[1:] else "result",
            spies=phase.spies,
            location=phase.location,
            outcome=event("outcome", ended.past[-1].outcome),
            winners=event("would_win", "several" if winners[1:] else "one", players=winners),
        )
        return replace(_confirm(prompt), also="read_back")
    if state.spy_count == 1 and not phase.spies:
        return Question("spy", "player", None, ask("true_spy"), also="true_spy")
    if len(phase.spies) < state.spy_count:
        prompt = ask("true_other_spy", spy=phase.spies[0]) if phase.spies else ask("true_spies")
        return Question("spy", "player", None, prompt, also="true_spies")
    if phase.unchecked:
        prompt = ask("guess_was_right", location=phase.unchecked[0])
        return Question("guess_was_right", "yes_no", None, prompt)
    prompt = ask("true_location_of_two" if phase.spies[1:] else "true_location", spy=phase.spies)
    return Question(
        "true_location", "location", None, prompt, also="true_location", help="true_location"
    )


def _ready(prompt: Event) -> Question:
    return Question("ready", "ready", None, prompt)


def _confirm(prompt: Event, who: str | None = None) -> Question:
    return Question("confirm", "yes_no", who, prompt)


def extras(state: State, player: str | None) -> Sequence[Choice]:
    busy = isinstance(state.phase, Busy)
    found = [] if busy else own_changes(state.players, player)
    if player not in state.players:
        return found
    if isinstance(state.phase, Talk):
        found += [Choice(commands.QuestionIdea), Choice(commands.VoteNow)]
    if isinstance(state.phase, Lobby):
        found += [
            *([Choice(commands.Teach)] if state.settings.games else []),
            Choice(commands.Practise),
            Choice(commands.FirstDealer, options={"player": state.players}),
        ]
    if not isinstance(state.phase, Undealt | Short | Unveiling):
        found += [
            Choice(commands.AddTime, options={"number": _ADDED_MINUTES}),
            Choice(commands.RemoveTime, options={"number": _ADDED_MINUTES}),
            Choice(commands.Void),
        ]
    if isinstance(state.phase, Vote | Debate | Suspects):
        found.append(Choice(commands.ShowOfHands))
    other_ways = {"deal": without(DELIVERIES, state.wanted.way)}
    found.append(Choice(shared.SetDeal, options=other_ways, label="change_deal"))
    if state.round < state.rounds:
        found.append(Choice(commands.LastRound))
    return [*found, Choice(commands.OneMoreRound), Choice(shared.Quit)]


def choices(state: State, player: str | None) -> Sequence[Choice]:
    players = state.in_round
    others = [other for other in players if other != player]
    match state.phase:
        case Over():
            return ()
        case Short(waiting):
            return [Choice(shared.Quit)] if waiting else YES_OR_NO
        case _ if player and player not in players:
            return ()
        case Lesson("practice"):
            return [Choice(commands.Practise), Choice(shared.Ready, label="no_practice")]
        case Lesson(part):
            return [Choice(shared.Ready, label=f"after_{part}"), Choice(commands.SkipLesson)]
        case Lobby() if not state.settings.games:  # "Start the game" has passed over the lesson
            return [Choice(shared.Ready, label="deal"), Choice(commands.Teach)]
        case Lobby() | Interlude():  # or a second tap on "Ready" would start the clock
            return [Choice(shared.Ready, label="deal")]
        case Starting():
            return [Choice(shared.Ready, label="start_clock")]
        case Talk():
            own = {"accuser": player} if player else {}
            accuse = Choice(commands.Accuse, own, {"accused": others})
            clock = Choice(shared.Resume if state.paused else shared.Pause)
            found = [] if player in state.accusers else [accuse]
            redo = Choice(commands.RedoVote, until=state.objections_until)
            found += [Choice(commands.Reveal, grave=True), clock]
            return [redo, *found] if state.disputable else found
        case Claim(earlier) if player:
            me = Choice(shared.Player, {"player": player}, grave=True)  # a spy cannot go back
            if earlier:
                return [] if player == earlier.claimant else [me]
            return [me, Choice(shared.Cancel)]
        case Accusation() | CardRequest() if player:  # the host offers the accused nothing
            return [Choice(shared.Player, {"player": player}), Choice(shared.Cancel)]
        case Vote(accuser, _, [_, *_]) if player == accuser:
            return [Choice(shared.Cancel)]

    asked = question(state)
    assert asked
    if player and not asked.is_open_to(player):
        return ()
    no_answer = [Choice(_NO_ANSWER[asked.name])] if asked.name in _NO_ANSWER else []
    match asked.expect:
        case "ready":
            return [Choice(shared.Done if isinstance(state.phase, Holding) else shared.Ready)]
        case "player":
            named = others if isinstance(state.phase, Suspects) else players
            return [Choice(shared.Player, options={"player": named}), *no_answer]
        case "location":
            places = {"location": state.unplayed}
            return [Choice(commands.LocationAnswer, options=places, alphabetical=True), *no_answer]
    if asked.name == "confirm" and player in state.ballots:
        return [*YES_OR_NO, Choice(commands.ChangeVote, {"player": player})]
    return [*YES_OR_NO, *no_answer]
