"""The forms that edit, build, harm, heal or remove NPCs."""

from collections.abc import Sequence

from cogs.components import FORM_TEXT
from cogs.reply import Form, MenuField, MenuItem, TextField, length
from cogs.table.npcs.views import items_of
from rules.core import MAX_NAME, MAX_WORDS
from rules.dice import MAX_LENGTH
from rules.names import signed
from rules.state.campaign import Campaign
from rules.state.npc import MAX_NPC_TEXT, Npc
from rules.table.npc_harm import stopped_hits
from rules.table.npcs.builder import QUESTIONS, Trait
from rules.table.npcs.lookup import address_of, name_of
from rules.table.npcs.writing import PROSE, written

_QUESTIONS = {
    "importance": ("How much do they matter?", "Minor"),
    "numbers": ("How do they fight?", "In a group of 2 to 5"),
    "size": ("Size", "Like a person"),
    "defense": ("Best defense", "Flesh"),
}


def numbers_form(group: Sequence[Npc]) -> Form:
    shown = written(group[0])
    fields = [
        TextField("name", "Name", MAX_NAME, name_of(group)),
        TextField("hp", "HP", MAX_WORDS, shown["hp"], False),
        TextField("armor", "Armor", MAX_WORDS, shown["armor"], False),
        TextField("damage", "Damage and tags", FORM_TEXT, shown["damage"], False, "d8 close #fire"),
    ]
    # An export that was edited elsewhere can hold more than a form does.
    if length(shown["conditions"]) <= FORM_TEXT:
        label, hint = "Conditions and Escalations", "One to a line. Angry: calls for help"
        fields.append(TextField("conditions", label, FORM_TEXT, shown["conditions"], False, hint))
    return Form(name_of(group), "save_npc", address_of(group), fields)


def words_form(group: Sequence[Npc]) -> Form:
    shown = written(group[0])
    fields = [TextField(key, key.title(), MAX_NPC_TEXT, shown[key], False) for key in PROSE]
    note = TextField("note", "Note", MAX_WORDS, shown["note"], False, "Such as when Armor counts")
    return Form(name_of(group), "save_npc", address_of(group), [*fields, note])


def _adds(trait: Trait) -> str:
    amounts = {"Conditions": trait.conditions, "HP": trait.hp, "Die": trait.steps}
    amounts["Armor"] = trait.armor
    return ", ".join([*(f"{what} {signed(n)}" for what, n in amounts.items() if n), *trait.tags])


def builder_form(group: Sequence[Npc]) -> Form:
    fields = []
    for key, traits in QUESTIONS.items():
        label, usual = _QUESTIONS.get(key, ("Any that fit", None))
        items = [
            MenuItem(t.label, str(n), _adds(t), t.label == usual) for n, t in enumerate(traits)
        ]
        fields.append(MenuField(key, label, items, *((1, 1) if usual else (0, len(items)))))
    return Form(name_of(group), "build_npc", address_of(group), fields)


def hp_form(npcs: Sequence[Npc], page: int) -> Form:
    standing = [npc for npc in npcs if npc.in_play and not npc.defeated]
    items = [
        item._replace(selected=standing == [npc])
        for npc, item in zip(npcs, items_of(npcs), strict=True)
    ]
    ways = [
        MenuItem("Damage", "hurt", "Less its Armor", selected=True),
        MenuItem("Piercing damage", "pierce", "Armor does not count"),
        MenuItem("Healing", "heal"),
        MenuItem("Full recovery", "restore", "All its HP, and its Conditions clear"),
    ]
    fields: list[TextField | MenuField] = [
        MenuField("who", "Who", items, most=len(items)),
        TextField("amount", "How much", MAX_LENGTH, required=False, hint="5 or d8+1"),
        MenuField("how", "Of what", ways),
    ]
    return Form("Harm or heal", "change_npc_hp", (page,), fields)


def armor_form(campaign: Campaign, page: int) -> Form:
    hits, items = stopped_hits(campaign), []
    for id_, hit in reversed(hits.items()):
        npc, pc = campaign.npcs[hit.target], campaign.characters.get(hit.by)
        label = f"{npc.name}: {hit.amount} more" + (f" from {pc.name}" if pc else "")
        items.append(MenuItem(label, str(id_), npc.note, selected=len(hits) == 1))
    which = MenuField("hits", "Deal what it stopped of these hits", items, most=len(items))
    return Form("Ignore Armor", "ignore_armor", (page,), [which])


def remove_form(npcs: Sequence[Npc], page: int) -> Form:
    items = [
        item._replace(selected=npc.defeated) for npc, item in zip(npcs, items_of(npcs), strict=True)
    ]
    who = MenuField("who", "Who goes for good", items, most=len(items))
    return Form("Remove NPCs", "remove_npcs", (page,), [who])


SHEET_FORMS = {"numbers": numbers_form, "words": words_form, "builder": builder_form}
PANEL_FORMS = {"hp": hp_form, "remove": remove_form}
