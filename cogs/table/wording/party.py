"""What PCs do for each other, and what the whole party does."""

from cogs.reply import Colour
from cogs.wording import Wording, word
from rules.names import listed
from rules.table import events as e
from rules.table.clocks import SESSION_QUESTIONS


@word.register
def _(event: e.Aided) -> Wording:
    detail = f"One source of ADV on {event.other.name}'s next roll."
    return Wording(f"{event.pc.name} aids {event.other.name}", detail, Colour.GOOD, leads=True)


@word.register
def _(event: e.Shared) -> Wording:
    return Wording(f"{event.pc.name} shares the consequences")


@word.register
def _(event: e.Comforted) -> Wording:
    yeses = "1 yes" if event.yeses == 1 else f"{event.yeses} yeses"
    picks = {0: "nothing comes of it", 1: "one pick"}.get(event.picks, f"{event.picks} picks")
    detail = f"{yeses}: {picks} for {event.other.name}."
    return Wording(f"{event.pc.name} comforts {event.other.name}", detail, Colour.GOOD, leads=True)


@word.register
def _(event: e.DepthChanged) -> Wording:
    colour = Colour.GOOD if event.rose else Colour.PLAIN
    return Wording(
        f"{event.pc.name} is at Depth {event.depth} with {event.other.name}",
        colour=colour,
        group=f"{event.pc.name}'s Depth with {event.other.name}",
    )


@word.register
def _(event: e.BondForged) -> Wording:
    headline = f"{event.pc.name} and {event.other.name} Forge a Bond"
    return Wording(headline, "Both return to Depth 0.", Colour.GOOD, major=True)


@word.register
def _(event: e.LinkOffered) -> Wording:
    return Wording(f"{event.pc.name} offers {event.other.name} {event.name}", prompt=event.text)


@word.register
def _(event: e.SceneSet) -> Wording:
    if event.new:
        return Wording(f"A new scene: {event.scene}", leads=True)
    if event.scene.fight != event.was_fight:
        headline = "The fight is over" if event.was_fight else "A fight begins"
        return Wording(headline, f"The scene is {event.scene.but(fight=False)}.", leads=True)
    return Wording(f"The scene is {event.scene}")


@word.register
def _(event: e.CampMade) -> Wording:
    detail = "All are back at full HP, and each clears a mark. Threats advance."
    return Wording("The party makes camp", detail, Colour.GOOD, leads=True)


@word.register
def _(event: e.DowntimeEnjoyed) -> Wording:
    detail = "Each activity costs 1 Treasure."
    detail += " Nobody has any: /item treasure records what you find." if event.penniless else ""
    prompt = "It lasts until the next scene, camp or session." if event.again else ""
    return Wording(
        "Downtime goes on" if event.again else "The party enjoys Downtime",
        detail,
        Colour.GOOD,
        prompt=prompt,
        leads=True,
    )


@word.register
def _(event: e.SessionEnded) -> Wording:
    detail = "Once-per-session moves are back. Conditions stay."
    return Wording(f"Session {event.number} ends", detail, leads=True)


@word.register
def _(event: e.SessionAnswered) -> Wording:
    return Wording(
        "Everyone gains 1 XP", f"{SESSION_QUESTIONS[event.question]} Yes.", Colour.GOOD, major=True
    )


@word.register
def _(event: e.HomebrewLoaded) -> Wording:
    return Wording("Homebrew loaded", f"Ready to play: {listed(event.names)}.")
