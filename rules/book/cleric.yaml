classes:
  - name: Cleric
    text: The armed servant of a deity, who works miracles in their name.
    hp: 8
    stats: {STR: 1, DEX: -1, INT: 0, WIS: 2, CHA: 1}
    best: [[WIS], [STR, CHA]]
    move: Invoke the Divine
    paths: [Caregiver, Oracle, Warpriest]
    weapons: [[Consecrated mace, Shield], [Quarterstaff], [Net, Unarmed]]
    items: [Light armor, Holy water, Medicine, Pious supplies, Provisions]

effects:
  - {name: Consecrated mace, kind: item, weapon: {damage: d6, tags: hand}}

  - name: Invoke the Divine
    kind: starting move
    text: >-
      Call on your deity aloud to Cast a Spell with WIS, within their domain. On a 7–9 you may pay 1
      Depth with them. The GM gives Depth for serving their faith and their people, or beating their enemies.
    tracks:
      - {name: Deity Depth, start: 2, max: 3}
    lists:
      - {name: Deity}
      - {name: Domain, start: Light}
      - {name: Worshippers, start: Farmers}
      - {name: Enemies, start: Undead}
    casting:
      stat: WIS
      price: {name: Displease your deity, cost: {spend: Deity Depth}}
    actions:
      - {name: Please your deity, text: The GM says when you have earned it., gain: {add: Deity Depth}}

  # Caregiver

  - name: The Greatest Miracle
    kind: path move
    group: Caregiver
    first: true
    text: >-
      You have Invoke the Divine, and Life is a domain of your deity. Healing spells count as 1 mag
      lower against your stat. Once a session, a risk taken to guard or heal someone gives 1 Depth with your deity.
    grants: Invoke the Divine
    modifiers:
      - {mag: -1, when: {move: Cast a Spell}, ask: A healing spell}
    actions:
      - name: Battlefield Medic
        text: You took a risk to guard or heal someone.
        per: session
        gain: {add: Deity Depth}
    triggers:
      - name: A deity of Life
        at: gained
        when: {unless: {had: Invoke the Divine}}
        gain: [{keep: {Domain: Life}}, {choose: Worshippers}, {choose: Enemies}]

  - name: Awake! The Shadow Is Gone
    kind: path move
    group: Caregiver
    text: >-
      A PC near you who must Face Death can rise with half their HP and a lock. You then owe Death,
      and must pay before you do it again.
    tracks:
      - {name: Owed to Death, max: 1}
    actions:
      - name: Revivify
        text: Half their HP and a lock, and you owe Death.
        at: helpless
        whose: ally
        when: {at_most: {Owed to Death: 0}}
        gain: [{who: them, heal: half min 1}, {add: Owed to Death}]
      - {name: Settle with Death, cost: {spend: Owed to Death}}

  - name: Face of an Angel
    kind: path move
    group: Caregiver
    text: >-
      Foes pass you over until you give them a reason, or they know you for a fighter. You can Pull
      Strings by pleading for peace.
    modifiers:
      - {note: "If you plead for peace, a 7–9 can mean that they walk off, or that it does not last.", when: {move: Pull Strings}}

  - name: I'll Carry It for You
    kind: path move
    group: Caregiver
    text: For 1 Depth with your deity, touch someone and take on as many of their marked Conditions and lost HP as you like.
    by_hand: To carry an NPC's burdens, use Offer yourself, and then /hp and /mark.
    tracks:
      - {name: Carrying, max: 1, reset: scene, hidden: true}
    actions:
      - name: Offer yourself
        text: Use Carry a burden for each Condition, and for HP, until you have taken enough.
        cost: {spend: Deity Depth}
        gain: [{set: {Carrying: 0}}, {add: Carrying}]
      - name: Carry a burden
        text: From the one to whom you offered yourself.
        at: [any, track]
        when: {at_least: {Carrying: 1}}
        gain:
          who: ally
          pick:
            of:
              - {name: Give Angry, cost: {clear: angry}, gain: {who: them, mark: angry}}
              - {name: Give Distracted, cost: {clear: distracted}, gain: {who: them, mark: distracted}}
              - {name: Give Exhausted, cost: {clear: exhausted}, gain: {who: them, mark: exhausted}}
              - {name: Give Frightened, cost: {clear: frightened}, gain: {who: them, mark: frightened}}
              - {name: Give Insecure, cost: {clear: insecure}, gain: {who: them, mark: insecure}}
              - {name: Give your sixth, cost: {clear: sixth}, gain: {who: them, mark: condition}}
              - {name: Heal 1 at their cost, cost: {who: them, hp: 1}, gain: {heal: 1}}
              - {name: Heal 2 at their cost, when: {at_least: {full-hp: 2}}, cost: {who: them, hp: 2}, gain: {heal: 2}}
              - {name: Heal 3 at their cost, when: {at_least: {full-hp: 3}}, cost: {who: them, hp: 3}, gain: {heal: 3}}
              - {name: Heal 5 at their cost, when: {at_least: {full-hp: 5}}, cost: {who: them, hp: 5}, gain: {heal: 5}}
              - Nothing more

  - name: Mass Cure Wounds
    kind: path move
    group: Caregiver
    text: For 1 Depth with your deity, you and each ally in close range regain half of max HP.
    actions:
      - name: Mass Cure Wounds
        cost: {spend: Deity Depth}
        gain:
          pick:
            of:
              - {name: Every PC, gain: {who: party, heal: half}}
              - name: Pick who is close
                text: Pick yourself and each close ally, NPCs too.
                gain: {who: several, heal: half}

  # Oracle

  - name: Visions From Above
    kind: path move
    group: Oracle
    first: true
    text: >-
      You have Invoke the Divine, and Knowledge is a domain of your deity. Each session you roll a d6
      as your Fate Die. Once a scene, it can change places with a die of anyone's move.
    by_hand: To swap on a 10+, or for any die but a lower one that counts, set Fate Die with /effect track.
    grants: Invoke the Divine
    tracks:
      - {name: Fate Die, start: d6, max: 6, reset: session}
    actions:
      - {name: Swap in the Fate Die, at: dice, whose: any pc, per: scene, gain: {swap: Fate Die}}
    triggers:
      - name: A deity of Knowledge
        at: gained
        when: {unless: {had: Invoke the Divine}}
        gain: [{keep: {Domain: Knowledge}}, {choose: Worshippers}, {choose: Enemies}]

  - name: A Moth to the Sacred Flame
    kind: path move
    group: Oracle
    text: Invite an enemy's attack and roll CHA to get them talking, with ADV if you are defenseless.
    modifiers:
      - {adv: 1, when: {move: A Moth to the Sacred Flame}, ask: I am vulnerable}
    moves:
      - name: A Moth to the Sacred Flame
        stat: CHA
        text: Invite an enemy's attack, to get them talking.
        hit: They gloat. Ask two questions about them or those they serve.
        mixed: Ask one question. They answer, and then they strike.
        miss: You have badly underrated them.

  - name: Haruspication
    kind: path move
    group: Oracle
    text: Sacrifice something that matters, and roll WIS for a vision that answers a question linked to it.
    moves:
      - name: Haruspication
        stat: WIS
        text: Sacrifice something that matters, and ask your deity a question linked to it.
        hit: A clear vision gives the whole answer.
        mixed: The vision is a puzzle.
        miss: The vision foretells disaster.

  - name: Sacred Truth
    kind: path move
    group: Oracle
    text: >-
      Once a session, airing a secret in public gives 1 Depth with your deity, and ADV on one roll
      against anyone there who wanted it kept.
    actions:
      - name: Air a secret
        per: session
        gain:
          - {add: Deity Depth}
          - pick:
              of:
                - name: Someone here wanted it kept
                  gain: {boost: {name: Sacred Truth, adv: 1, ask: Against the secret's keeper}}
                - Nobody here minds

  - name: True Colors
    kind: path move
    group: Oracle
    text: Sense Motive gives one more question, from this move's list, on any result.
    modifiers:
      - note: Ask one more question, from this move's list.
        when: {move: [Sense Motive, Sense Motive of a PC]}

  # Warpriest

  - name: Punishment Divine
    kind: path move
    group: Warpriest
    first: true
    text: >-
      You have Invoke the Divine, and War is a domain of your deity. Once a scene, 1 Depth with them
      cancels any hit. Once a session, denouncing an evildoer gives 1 Depth.
    grants: Invoke the Divine
    actions:
      - {name: Divine Shield, at: hit, per: scene, cost: {spend: Deity Depth}, gain: {soften: all}}
      - name: Rebuke
        text: You denounce an evildoer.
        per: session
        gain:
          - {when: {unless: {has: Drink From the Cup of Wrath}}, add: Deity Depth}
          - when: {has: Drink From the Cup of Wrath}
            pick:
              of:
                - {name: +1 Deity Depth, gain: {add: Deity Depth}}
                - They become your deity's enemy
    triggers:
      - name: A deity of War
        at: gained
        when: {unless: {had: Invoke the Divine}}
        gain: [{keep: {Domain: War}}, {choose: Worshippers}, {choose: Enemies}]

  - name: Divine Intuition
    kind: path move
    group: Warpriest
    text: On first meeting an enemy of your deity, ask the GM WIS questions about it. You have ADV on one roll that uses the answers.
    actions:
      - name: Size up your deity's enemy
        text: Ask the GM as many questions as your WIS.
        gain: {boost: {name: Divine Intuition, adv: 1, ask: Using what I learned}}

  - name: Drink From the Cup of Wrath
    kind: path move
    group: Warpriest
    text: >-
      Rebuke can make someone your deity's enemy in place of giving Depth. You can curse a whole group
      with Perform a Ritual, and meet each requirement for 1 Depth with your deity.
    actions:
      - name: Meet a requirement by miracle
        text: One requirement of your curse is met.
        cost: {spend: Deity Depth}

  - name: Not the End
    kind: path move
    group: Warpriest
    text: When you Face Death, your deity can sweep away one danger and restore all your HP. You still lock a Condition.
    actions:
      - name: Divine Intervention
        text: One danger is swept away. Full HP, and a lock.
        at: helpless
        gain: {heal: full}

  - name: Spiritual Weapon
    kind: path move
    group: Warpriest
    text: >-
      A war cry blesses your weapons for the scene in one of three ways, or in two for 1 Depth with
      your deity: +1 damage, piercing against their enemies, or fighting by itself.
    tracks:
      - {name: Blessings, max: 2, reset: scene}
    actions:
      - {name: "War cry: one blessing", when: {at_most: {Blessings: 0}}, gain: {add: Blessings}}
      - name: "War cry: two blessings"
        when: {at_most: {Blessings: 0}}
        cost: {spend: Deity Depth}
        gain: {add: {Blessings: 2}}
      - {name: Keep the struck weapon aloft, when: {has: Hovering weapon}, cost: {hp: 1}}
      - {name: Let the struck weapon fall, when: {has: Hovering weapon}, gain: {end: Hovering weapon}}
    triggers:
      - name: Spiritual Weapon
        at: track
        gain:
          pick:
            count: Blessings
            of:
              - name: +1 damage
                gain: {boost: {name: Blessed weapon, damage: 1, when: {unless: {move: Cast a Spell}}, until: scene}}
              - name: Pierce your deity's enemies
                gain:
                  boost:
                    name: Smiting weapon
                    piercing: true
                    when: {unless: {move: Cast a Spell}}
                    ask: An enemy of my deity
                    until: scene
              - name: It fights by itself
                text: It is a loyal NPC. When it is hurt, pay 1 HP or it falls.
                gain:
                  boost:
                    name: Hovering weapon
                    note: It also fights by itself
                    when: {move: Trade Blows}
                    until: scene
