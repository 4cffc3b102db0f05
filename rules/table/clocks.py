"""Time passing: scenes and fights, Make Camp, and End the Session."""

from functools import partial
from typing import Literal

from rules.core import Many, Refusal, given
from rules.engine.actions import reach
from rules.engine.choices import Choice, Option, Question, ask_again, choices_of, let_lapse, owe
from rules.engine.content import Moment
from rules.engine.play import Play, on
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.table import Session
from rules.state.words import Clock, Time
from rules.table.boosts import end_boosts, remove_boosts
from rules.table.clearing import ClearChoice
from rules.table.conditions import at_limit
from rules.table.death import set_fate
from rules.table.events import CampMade, Postponed, SceneSet, SessionAnswered, SessionEnded
from rules.table.foes import set_in_play
from rules.table.growth import RevealChoice, gain_xp
from rules.table.harm import heal
from rules.table.levels import LOCKED, rules_for, shiftable
from rules.table.lists import ask_for_picks
from rules.table.threats import advance_all, advance_one
from rules.table.tracks import refill, reset_track, tracks_of
from rules.world.events import PartyTravelled

SessionQuestion = Literal["depth", "adventure", "discovery"]
SESSION_QUESTIONS: dict[SessionQuestion, str] = {
    "depth": "Did anyone gain Depth?",
    "adventure": "Did you beat a real danger, reach somewhere new, or find treasure?",
    "discovery": "Did you learn something important?",
}
MAKE_CAMP = "Make Camp"


def require_party(play: Play) -> None:
    """Only the GM or a player makes a move of the whole party."""
    if not play.campaign.characters:
        raise Refusal("There is no party yet. Make a PC with /pc create.")
    if not play.actor.gm:
        play.actor_pc(None)


def reach_all(play: Play, moment: Moment) -> None:
    for pc in play.campaign.living:
        reach(Scope(play, pc), moment)


def _lapse(play: Play, clock: Clock) -> None:
    for choice in choices_of(play, None, Choice):
        if clock in choice.lapses:
            let_lapse(play, choice)


def run_out(play: Play, clock: Clock) -> None:
    """End all that lasts until this clock, and refill all that comes back with it."""
    end_boosts(play, lambda boost: boost.until == clock)
    for pc in play.campaign.living:
        scope, used = Scope(play, pc), play[pc].used
        if any(key.startswith(f"{clock}/") for key in used):
            play.change(pc, used={k: n for k, n in used.items() if not k.startswith(f"{clock}/")})
        for key, track in tracks_of(scope):
            if track.reset == clock:
                # What comes back with every scene or fight is no news.
                (reset_track if clock in ("scene", "fight") else refill)(scope, key, track)
        for key, _, entry in scope.entries():
            for picks in entry.lists:
                if picks.again == clock:
                    ask_for_picks(scope, key, picks)


def _end_fight(play: Play, declared: bool) -> None:
    """If no fight was declared, only the NPCs that were targeted or defeated leave play."""
    run_out(play, "fight")
    targets = {pc.target for pc in play.campaign.characters.values()}
    leaving = [
        npc.id
        for npc in play.campaign.npcs.values()
        if npc.defeated or (not npc.friendly and (declared or npc.id in targets))
    ]
    set_in_play(play, leaving, False)
    for pc in play.campaign.characters.values():
        if pc.target:
            play.change(pc.id, target=0)
    play.update(scene=play.campaign.scene.but(fight=False))


def end_scene(play: Play) -> None:
    _lapse(play, "scene")
    for pc in play.campaign.living:
        if play[pc].fate != "up":
            set_fate(play, pc, "up" if play[pc].fate == "helpless" else "dead")
    # Triggers come first, as they may read what is about to end.
    reach_all(play, "scene end")
    _end_fight(play, play.campaign.scene.fight)
    run_out(play, "scene")
    if play.campaign.scene.downtime:
        play.update(scene=play.campaign.scene.but(downtime=False))


@on(PartyTravelled)
def _leave_town(play: Play, event: PartyTravelled) -> None:
    if event.start and play.campaign.scene.downtime:
        end_scene(play)


def set_scene(
    play: Play,
    time: Time | None,
    outdoors: bool | None,
    new: bool = False,
    fight: bool | None = None,
) -> None:
    was = play.campaign.scene
    fighting = (was.fight and not new) if fight is None else fight
    scene = was.but(**given({"time": time, "outdoors": outdoors}), fight=fighting)
    play.tell(SceneSet(scene=scene, new=new, was_fight=was.fight))
    if new:
        end_scene(play)
    elif fight is False:
        _end_fight(play, declared=True)
    starts = fighting and not play.campaign.scene.fight
    play.update(scene=scene.but(downtime=play.campaign.scene.downtime))
    if starts:
        if not new:
            run_out(play, "fight")
        reach_all(play, "fight")


def make_camp(play: Play) -> None:
    require_party(play)
    if play.campaign.session.camped:
        raise Refusal(
            "The party has camped this session already. "
            "Try /comfort, or wait for the GM's /session end."
        )
    play.update(session=play.campaign.session.but(camped=True))
    play.tell(CampMade())
    end_scene(play)
    run_out(play, "camp")
    clear = rules_for(play.campaign.settings).clear
    for pc in play.campaign.living:
        heal(play, pc, play[pc].max_hp - play[pc].hp, roll=Roll(move=MAKE_CAMP))
        if shiftable(play[pc], clear):
            owe(play, ClearChoice(pc=pc, about=MAKE_CAMP))
            if at_limit(play, pc):
                play.tell(Postponed(pc=play.ref(pc), verb="clear"))
        if LOCKED in play[pc].levels.values():
            owe(play, RevealChoice(pc=pc))
    reach_all(play, "camp")
    advance_all(play)


def end_session(play: Play) -> None:
    number = play.campaign.session.number
    play.tell(SessionEnded(number=number))
    end_scene(play)
    _lapse(play, "session")
    reach_all(play, "session end")
    run_out(play, "session")
    play.update(session=Session(number=number + 1))
    # An unused boost with an `ask` would add a question to every later roll.
    remove_boosts(
        play, [id for id, b in play.campaign.boosts.items() if b.modifier.ask and b.until == "roll"]
    )
    for pc in play.campaign.living:
        if held_back := play[pc].secret_xp:
            play.change(pc, secret_xp=0)
            gain_xp(play, pc, held_back)
    reach_all(play, "session start")
    if play.campaign.living:
        owe(play, SessionChoice(open=tuple(SESSION_QUESTIONS)))


class SessionChoice(Choice):
    """The three questions at the end of a session. The GM gives the table's answers."""

    open: Many[SessionQuestion]

    def _yes(self, play: Play, question: SessionQuestion) -> None:
        play.tell(SessionAnswered(question=question))
        for pc in play.campaign.living:
            gain_xp(play, pc)
        if rest := tuple(each for each in self.open if each != question):
            ask_again(play, self.but(open=rest))

    def question(self, play: Play) -> Question:
        numbered = [
            (n, key, text)
            for n, (key, text) in enumerate(SESSION_QUESTIONS.items(), 1)
            if key in self.open
        ]
        options = [
            Option(key, f"Yes to {n}", partial(self._yes, play, key)) for n, key, _ in numbered
        ]
        hint = "\n".join(f"({n}) {text}" for n, _, text in numbered)
        return Question("Each yes is 1 XP for everyone", options, hint)


class AdvanceThreat(Step):
    threat: bool

    def apply(self, scope: Scope) -> None:
        advance_one(scope.play)
