"""A GM with a map, for scenes from play."""

from rules.dice import lowest
from rules.engine.play import Actor
from rules.names import fold
from rules.outcome import resolve
from rules.state.campaign import Campaign
from rules.state.chronicle import Answer, Draft
from rules.state.steading import Steading, world_of
from rules.world import edits
from rules.world.chronicle import apply_tick, recorded
from rules.world.news import RANK_FIELDS
from rules.world.notation import write_tag
from rules.world.notes import read_notes
from rules.world.questions import Question
from rules.world.tick import tick

USUAL = {"size": "town", "prosperity": "moderate", "population": "steady", "defenses": "watch"}


def labels(question):
    return [way.label for way in question.alternatives]


def answer(question, said, standing=False):
    """`said` is a button's label, or a label and the words typed into its form."""
    label, words = (said, "") if isinstance(said, str) else said
    pick = labels(question).index(label)
    return Answer(question=question.id, pick=pick, words=words, standing=standing)


def walk(world, respond, standing=None, developments=()):
    """The result of a tick in which `respond` gives each answer."""
    draft = Draft()
    while isinstance((progress := tick(world, standing or {}, draft, developments)).next, Question):
        draft = progress.draft.answering(respond(progress.next))
        assert draft != progress.draft, "a question came up again after its answer"
    return progress.next


def described(steading):
    """Its ranks where they are not a usual town's, and then its tags."""
    ranks = [getattr(steading, s).title() for s in RANK_FIELDS if getattr(steading, s) != USUAL[s]]
    hidden = ["Hidden"] if steading.hidden else []
    return ", ".join([*ranks, *map(write_tag, steading.tags), *hidden])


class Region:
    """Lines of notation, in which a rank that is left out is a usual town's."""

    def __init__(self, *lines):
        usual = world_of(Steading(name=line.partition(":")[0], **USUAL) for line in lines)
        reading = read_notes("\n".join(lines), usual)
        assert not reading.unread
        steadings = [s.but(id=n) for n, s in enumerate(reading.steadings, 1)]
        self.campaign = Campaign(steadings=world_of(steadings), serial=len(steadings))

    @property
    def world(self):
        return self.campaign.steadings

    def __getitem__(self, name):
        return described(self.world[fold(name)])

    def do(self, move, *args):
        outcome = resolve(self.campaign, Actor(1, True), lowest, lambda play: move(play, *args))
        self.campaign = outcome.campaign
        return outcome

    def edit(self, name, line):
        old, (new_name, _, tags) = self.world[fold(name)], line.partition(": ")
        [new] = edits.read_edit(self.world, old, new_name, tags, old.note).steadings
        return self.do(edits.edit, old.id, edits.version(old), new)

    def tick(self, *answers, standing=False):
        """Each answer goes to the first question that offers it. Others take the suggestion."""
        waiting, self.asked = list(answers), []

        def respond(question):
            self.asked.append(question)
            if waiting:
                label = waiting[0] if isinstance(waiting[0], str) else waiting[0][0]
                if label in labels(question):
                    return answer(question, waiting.pop(0), standing)
            return Answer(question=question.id, pick=question.suggested)

        self.result = walk(self.world, respond, self.campaign.standing)
        assert not waiting, f"no question offered {waiting[0]}"
        self.do(apply_tick, self.campaign, recorded(self.campaign, self.result))
        return self

    def offered(self, step):
        return [labels(question) for question in self.asked if question.step == step]

    def stories(self, name):
        return [change.story for change in self.result.changes if change.steading == name]
