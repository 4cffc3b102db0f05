# The moves that every PC has. Each text is a reminder in our own words, not the rule.

moves:
  - name: Defy Danger
    stat: any
    text: For a risk that no other move covers. The GM picks the stat.
    hit: You pull it off.
    mixed:
      text: You pull it off, at a price.
      pick:
        of:
          - {name: Mark a Condition, gain: {mark: condition}}
          - Draw attention
          - Give something up
    miss: The danger gets the better of you.

  - name: Trade Blows
    stat: weapon
    hint: your weapon picks the stat
    text: For a fight in which both sides can be hurt. Pick first, and then both deal damage.
    hit:
      text: You have the upper hand.
      pick:
        of:
          - {name: Deal maximum, gain: {this: {deal: max}}}
          - {name: Take minimum, gain: {this: {take: min}}}
          - An ally gets an opening
        then: {blows: both}
    mixed:
      text: You exchange blows, at a price.
      pick:
        of:
          - {name: Mark a Condition, gain: {mark: condition}}
          - The foe gets an opening
          - Lose or break something
        then: {blows: both}
    miss:
      text: You come off worse.
      pick:
        of:
          - {name: Deal minimum, gain: {this: {deal: min}}}
          - {name: Take maximum, gain: {this: {take: max}}}
        then: {blows: both}

  - name: Cast a Spell
    stat: casting
    hint: the GM sets the mag
    text: A mag below your casting stat is a plain roll, an equal one has DIS, and a higher one is out of reach.
    hit:
      text: The spell does what you meant it to.
      gain: {spell: true}
    mixed:
      text: The spell works, at a price.
      pick:
        of:
          - {name: Mark a Condition, gain: {mark: condition}}
          - The GM adds a twist
        then: {spell: true}
    miss: The magic goes wrong.

  - name: Pull Strings
    stat: CHA
    text: Sway an NPC by deceit, persuasion or threat.
    hit: They do as you ask.
    mixed: They try, and the way you went about it brings a complication.
    miss: They make matters worse.

  - name: Sense Motive
    stat: WIS
    hint: of an NPC
    text: Read an NPC while you talk.
    hit: Ask two questions about them. The answers are true.
    mixed: Ask one question about them. The answer is true.
    miss: They notice, or something cuts you off.

  - name: Sense Motive of a PC
    stat: WIS
    hint: no XP on a miss
    text: Read another PC while you talk.
    xp: false
    hit: Ask their player two questions. The answers are true.
    mixed: Ask their player one question. The answer is true.
    miss: They read you instead, and ask you a question.

  - name: Sneak Past
    stat: DEX
    text: Stay unnoticed.
    hit: Nobody notices you.
    mixed:
      text: You get through, at a price.
      pick:
        by: gm
        of:
          - {name: Mark a Condition, gain: {mark: condition}}
          - name: Someone grows suspicious
            gain: {boost: {name: Suspicion, dis: 1, when: {move: Sneak Past}, until: scene}}
          - Time runs short
    miss: You are seen, or they were expecting you.

  - name: Spout Lore
    stat: none
    text: Ask the GM about a subject. Each yes to three questions adds 1.
    questions:
      - Do you have it in writing?
      - Does it touch your Origins?
      - Does it touch your Struggle?
    hit:
      text: The GM answers in full, and whoever acts on it first has ADV.
      gain: {opening: true}
    mixed: The GM answers in full.
    miss: What you remember is bad news.

  - name: Unearth Secrets
    stat: INT
    text: Search a place or a puzzle. Roll only if the GM says that there is something to find.
    hit: You find something, and its meaning is plain.
    mixed:
      text: You find something, at a price.
      pick:
        of:
          - {name: Mark a Condition, gain: {mark: condition}}
          - It is only a clue
          - It puts you at risk
    miss: What you find is dangerous.

  - name: Face Death
    stat: none
    hint: the gamble, while Helpless
    text: At 0 HP you are Helpless, and any more harm kills you. To act, gamble on a flat 2d6 or go out in glory.
    flat: true
    helpless: true
    xp: false
    hit: {text: "You get back up, and can act.", heal: half min 1}
    mixed:
      text: The GM names something of you that will not survive.
      pick:
        of:
          - {name: Accept the loss (1 HP), gain: {heal: 1}}
          - {name: "Refuse it: act, then die", gain: {fate: last act}}
    miss: {text: "You cannot act, and you will not outlive this scene.", gain: {fate: dying}}

  - name: Undertake a Perilous Journey
    stat: none
    hint: the leader rolls
    text: Cross hostile land to a known goal. The pace is the only modifier.
    xp: false
    ways:
      - name: "Fast (−1, everyone marks)"
        called: Fast pace
        gain: [{this: {bonus: -1}}, {who: party, mark: condition}]
      - name: "Steady (+1, you mark)"
        called: Steady pace
        gain: {this: {bonus: 1}, mark: condition}
      - name: "Slow (+2, you are late)"
        called: Slow pace
        gain: {this: {bonus: 2}}
    hit: You arrive, and the GM names something good that you found on the way.
    mixed:
      text: You arrive, but not cleanly.
      pick:
        of:
          - You are followed
          - {name: "Lose a tail: everyone marks", gain: {who: party, mark: condition}}
          - Trouble waits at the end
          - You surprise a danger
    miss:
      text: Danger catches you unawares. The GM makes a move.
      gain: {who: party, xp: 1}

  - name: Perform a Ritual
    stat: none
    hint: no roll; give its mag
    text: With a font of power anyone can work magic. The GM sets up to its mag in requirements.
    gain: {ritual: true}

  - name: Aid a PC
    command: /aid
    text: They roll with ADV. You share the consequences, mark a Condition or lose 1 Depth with them.

  - name: Comfort or Support
    command: /comfort
    text: Once a session. For each yes they clear a Condition, gain Depth with you, or let you clear one.

  - name: Make Camp
    command: /camp
    text: Once a session. A rest that brings the party to full HP and lifts one mark each, while the Threats move on.

  - name: End the Session
    command: /session end
    text: Three questions for the group. Each yes is 1 XP for everyone.

  - name: Level Up
    command: /sheet
    text: Five XP buy a level, 1 HP (ten times at most) and an Advancement.

  - name: Reach Your Limit
    command: /mark
    text: When your last Condition is marked, play an outburst. Its Condition locks, and the other marked ones clear.

  - name: Enjoy Downtime
    command: /downtime
    text: Days of rest in a safe place. Carouse, Resupply, Shop or Train for 1 Treasure each.

  - name: Forge a Bond
    command: /comfort
    text: At Depth 3 both ways, a pair trades that Depth for a new Bond, a move of their Bond, or an honest talk.

  - name: Reveal Your Struggle
    command: /reveal
    text: At camp with a lock, or on levelling up. Take or deepen a Struggle, and clear a lock. Resolving it gives a level.
