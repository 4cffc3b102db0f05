# What every campaign starts with, in the format that docs/homebrew.md describes.

effects:
  - name: Eye in the Sky
    text: >
      Under the sun, fear cannot slow you and you have 1 more Armor.
      Under the stars, doubt cannot trip you and you deal 1 more damage.
    modifiers:
      - {ignore: frightened, armor: 1, when: {outdoors: true, time: day}}
      - {ignore: insecure, damage: 1, when: {outdoors: true, time: night}}

  - name: Tears of Annalise
    text: >
      Two PCs share their feelings, and either can take a mark for the other.
      Remove it if one of them draws the other's blood.
    pass_marks: true

  - name: Reformed
    text: Your past weighs on you. At least as many Conditions as your Guilt are always active.
    tracks:
      - {name: Guilt, start: 2, max: 3, floor: true}
    modifiers:
      - {damage: Guilt, when: {move: Trade Blows}, ask: "Retribution: a foe from my past"}
    actions:
      - name: Haunted
        text: Put yourself first, and take on Guilt for ADV.
        cost: {mark: Guilt}
        gain: {adv: 1}
      - name: Reparation
        text: Do an NPC real good, and let go of some Guilt and a Condition.
        gain: {clear: [Guilt, condition]}
        per_session: 1

moves:
  - name: Cast a Spell
    stat: casting
    hit: The spell does what you meant it to.
    mixed:
      text: The spell works, at a price. Pay what its source demands, mark a Condition, or take the GM's twist.
      offers: mark
    miss: The magic goes wrong.

  - name: Defy Danger
    stat: any
    hit: You pull it off.
    mixed:
      text: You pull it off, at a price. Mark a Condition, draw unwanted attention, or give something up.
      offers: mark
    miss: The danger gets the better of you.

  - name: Pull Strings
    stat: CHA
    hit: They do as you ask.
    mixed: They try, and it gets complicated.
    miss: They make matters worse.

  - name: Sense Motive
    stat: WIS
    hit: Ask two questions about them. The answers are true.
    mixed: Ask one question about them. The answer is true.
    miss: They notice, or something cuts you off.

  - name: Sense Motive of a PC
    stat: WIS
    hint: no XP on a miss
    xp: false
    hit: Ask their player two questions. The answers are true.
    mixed: Ask their player one question. The answer is true.
    miss: They notice, or something cuts you off.

  - name: Sneak Past
    stat: DEX
    hit: Nobody notices you.
    mixed:
      text: You get through, and the GM picks the price. Someone grows suspicious, you mark a Condition, or time runs short.
      offers: mark
    miss: You are seen, or they were expecting you.

  - name: Spout Lore
    stat: none
    hint: bonus +1 each for a written source, your Origins, your Struggle
    hit:
      text: The GM answers in full, and whoever acts on it first has ADV.
      offers: adv
    mixed: The GM answers in full.
    miss: What you remember is bad news.

  - name: Trade Blows
    stat: STR
    hint: STR, or pick DEX for a ranged or precise attack
    hit:
      text: You exchange damage and have the upper hand. Give an ally an opening, deal your maximum, or take the foe's minimum.
      offers: [damage, max damage, take damage, take min]
    mixed:
      text: You exchange damage, at a price. Mark a Condition, give the foe an opening, or lose something.
      offers: [damage, take damage, mark]
    miss:
      text: You come off worse. Deal your minimum, or take the foe's maximum.
      offers: [damage, min damage, take damage, take max]

  - name: Unearth Secrets
    stat: INT
    hit: You find something, and its meaning is plain.
    mixed:
      text: You find something, at a price. The clue is vague, you run a risk, or you mark a Condition.
      offers: mark
    miss: What you find is dangerous.

  - name: Face Death
    stat: none
    hint: at 0 HP
    flat: true
    helpless: true
    xp: false
    hit: {text: You cheat death., heal: half}
    mixed: {text: "You cling to life, at a price that will last.", heal: 1}
    miss: {text: Death takes you., offers: retire}
