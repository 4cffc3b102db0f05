classes:
  - name: Wizard
    text: A frail scholar who builds spells from Schools of magic.
    hp: 6
    stats: {STR: -1, DEX: 1, INT: 2, WIS: 1, CHA: 0}
    best: [[INT], [DEX, CHA]]
    move: Weave the Arcane
    paths: [Evoker, Illusionist, Necromancer]
    weapons: [[Quarterstaff], [Skull cap, Unarmed], [Spellbook, Unarmed]]
    items: [Bag of books, Potion of healing, Adventuring gear, Razor dagger, Provisions]

effects:
  - {name: Skull cap, kind: item, text: An arcane focus that adds 1 to your Armor., modifiers: [{armor: 1}]}
  - name: Razor dagger
    kind: item
    weapon: {damage: d4, tags: [ammo, hand, close, piercing, precise, thrown]}

  - name: Weave the Arcane
    kind: starting move
    text: >-
      With your focus, free hands and your voice, Cast a Spell with INT from any verb and substance of
      your prepared Schools. On a 7–9 you may forget one. You prepare three afresh at each camp.
    lists:
      - name: Schools
        options: [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation]
        count: 3
        start: [Abjuration, Divination, Evocation]
        again: camp
    casting:
      stat: INT
      when: {at_least: {Schools: 1}}
      price: {name: Forget a School until camp, gain: {drop: Schools}}
    actions:
      - name: Study your spellbook
        text: Prepare one more School.
        when: {has: Spellbook}
        per: session
        gain:
          boost: {name: Extra School, more: {Schools: 1}, until: camp}
          pick:
            of:
              - {name: Any School, gain: {take: Schools}}
              - {name: Evocation, when: {has: Evocation Magic}, gain: {take: Evocation}}
              - {name: Illusion, when: {has: Illusion Magic}, gain: {take: Illusion}}
              - {name: Necromancy, when: {has: Necromantic Magic}, gain: {take: Necromancy}}

  # A Path that grants Weave the Arcane leaves no room in Schools, and puts its own there by name.

  # Evoker

  - name: Evocation Magic
    kind: path move
    group: Evoker
    first: true
    text: >-
      You gain Weave the Arcane, with Evocation alone. If you had it, Evocation can also detonate and magnify,
      and is prepared on top of your three Schools.
      Mark a Condition to prepare a School at once, within your limit.
    grants: Weave the Arcane
    modifiers:
      - {more: {Schools: 1}, when: {had: Weave the Arcane, picked: Evocation}}
      - {more: {Schools: -8}, when: {unless: {had: Weave the Arcane}}}
    triggers:
      - name: Sole School
        at: gained
        when: {unless: {had: Weave the Arcane}}
        gain: {keep: {Schools: Evocation}}
      - {name: Evocation Magic, at: [gained, camp], gain: {take: Evocation}}
    actions:
      - name: Mental Reserves
        gain:
          pick:
            of:
              - {name: Any School, cost: {mark: condition}, gain: {take: Schools}}
              - {name: Evocation, cost: {mark: condition}, gain: {take: Evocation}}
              - {name: Illusion, when: {has: Illusion Magic}, cost: {mark: condition}, gain: {take: Illusion}}
              - {name: Necromancy, when: {has: Necromantic Magic}, cost: {mark: condition}, gain: {take: Necromancy}}

  - name: Contingency
    kind: path move
    group: Evoker
    text: >-
      Mark 1 to 3 Conditions to ready a spell or a move, and say what sets it off. When that happens,
      roll it with the number that you marked in place of a stat.
    tracks:
      - {name: Readied, max: 3}
    lists:
      - {name: Contingency plan, start: None}
    actions:
      - name: Ready a contingency
        gain:
          pick:
            of:
              - {name: Roll at +1, cost: {mark: condition}, gain: {set: {Readied: 1}, choose: Contingency plan}}
              - {name: Roll at +2, cost: {mark: [condition, condition]}, gain: {set: {Readied: 2}, choose: Contingency plan}}
              - {name: Roll at +3, cost: {mark: [condition, condition, condition]}, gain: {set: {Readied: 3}, choose: Contingency plan}}
      - name: Set it off
        text: Now roll the spell or the move.
        when: {at_least: {Readied: 1}, unless: {has: Sprung contingency}}
        # The spell was cast in advance, so its magnitude is not held against this roll.
        gain: {boost: {name: Sprung contingency, stat: Readied, mag: -5, ask: This is the contingency}}
    triggers:
      - name: Contingency
        at: rolled
        when: {using: This is the contingency}
        gain: {set: {Readied: 0}, keep: {Contingency plan: None}}

  - name: Elemental Cloak
    kind: path move
    group: Evoker
    text: >-
      Mark X Conditions, up to 3, for a cloak with X uses. Flame deals Xd6 to a foe who hurts you, and ice
      gives their damage DIS. Rock is +X Armor against one attack, and wind carries you freely somewhere near.
    tracks:
      - {name: Cloak, max: 3}
      - {name: Cloak uses, max: 3}
    lists:
      - {name: Cloak element, options: [Flame, Ice, Rock, Wind], count: 0}
    modifiers:
      - {armor: Cloak, when: {picked: Rock, at_least: {Cloak uses: 1}}}
    actions:
      - name: Evoke a cloak
        gain:
          pick:
            of:
              - {name: Strength 1, cost: {mark: condition}, gain: {set: {Cloak: 1, Cloak uses: 1}}}
              - {name: Strength 2, cost: {mark: [condition, condition]}, gain: {set: {Cloak: 2, Cloak uses: 2}}}
              - {name: Strength 3, cost: {mark: [condition, condition, condition]}, gain: {set: {Cloak: 3, Cloak uses: 3}}}
            then:
              pick:
                of:
                  - {name: Flame, gain: {keep: {Cloak element: Flame}}}
                  - {name: Ice, gain: {keep: {Cloak element: Ice}}}
                  - {name: Rock, gain: {keep: {Cloak element: Rock}}}
                  - {name: Wind, gain: {keep: {Cloak element: Wind}}}
      - name: Burn them
        at: damaged
        when: {picked: Flame}
        cost: {spend: Cloak uses}
        gain: {who: foe, harm: (Cloak)d6}
      - name: Chill them
        at: damaged
        when: {picked: Ice}
        cost: {spend: Cloak uses}
        gain: {who: foe, boost: {name: Chilled, damage_adv: -1, until: scene}}
      - {name: Ride the wind, when: {picked: Wind}, cost: {spend: Cloak uses}}
    triggers:
      - {name: Rock cloak, at: damaged, when: {picked: Rock}, cost: {spend: Cloak uses}}

  - name: Instant Fireball!
    kind: path move
    group: Evoker
    text: Mark up to 3 Conditions. Each is d6 piercing damage to a near target and to all who are close to it.
    actions:
      - name: Instant Fireball!
        gain:
          pick:
            of:
              - {name: 1d6, cost: {mark: condition}, gain: {who: several, pierce: 1d6}}
              - {name: 2d6, cost: {mark: [condition, condition]}, gain: {who: several, pierce: 2d6}}
              - {name: 3d6, cost: {mark: [condition, condition, condition]}, gain: {who: several, pierce: 3d6}}

  - name: Power Weapon
    kind: path move
    group: Evoker
    text: >-
      Mark 1 to 3 Conditions and roll with that number, to shape a d6 hand weapon with 3 uses. It is close
      and piercing on a 10+, and one of those on a 7–9. Trade Blows with it takes INT and a use.
    tracks:
      - {name: Weapon uses, max: 3}
    modifiers:
      - {stat: INT, when: {move: Trade Blows, has: Elemental weapon}}
    moves:
      - name: Power Weapon
        stat: none
        text: Shape an element into a weapon. Each Condition that you mark adds 1.
        ways:
          - {name: Roll at +1, cost: {mark: condition}, gain: {this: {bonus: 1}}}
          - {name: Roll at +2, cost: {mark: [condition, condition]}, gain: {this: {bonus: 2}}}
          - {name: Roll at +3, cost: {mark: [condition, condition, condition]}, gain: {this: {bonus: 3}}}
        hit:
          text: The weapon forms, close and piercing.
          gain:
            end: Elemental weapon
            set: {Weapon uses: 3}
            boost: {name: Elemental weapon, weapon: {damage: d6, stat: INT, tags: [hand, close, piercing]}, until: never}
        mixed:
          text: The weapon forms, with one merit.
          pick:
            of:
              - name: Close
                gain:
                  end: Elemental weapon
                  boost: {name: Elemental weapon, weapon: {damage: d6, stat: INT, tags: [hand, close]}, until: never}
              - name: Piercing
                gain:
                  end: Elemental weapon
                  boost: {name: Elemental weapon, weapon: {damage: d6, stat: INT, tags: [hand, piercing]}, until: never}
            then: {set: {Weapon uses: 3}}
        miss: You lose hold of the element.
    actions:
      - name: Dismiss the weapon
        when: {has: Elemental weapon}
        gain: {end: Elemental weapon, set: {Weapon uses: 0}}
    triggers:
      - name: Power Weapon
        at: dealt
        when: {move: Trade Blows, has: Elemental weapon}
        gain: [{spend: Weapon uses}, {when: {at_most: {Weapon uses: 0}}, end: Elemental weapon}]

  # Illusionist

  - name: Illusion Magic
    kind: path move
    group: Illusionist
    first: true
    text: >-
      You gain Weave the Arcane, with Illusion alone. If you had it, Illusion can also substantiate and make permanent,
      and is prepared on top of your three Schools.
      Once a scene, clear a Condition when an illusion of yours sells a lie.
    grants: Weave the Arcane
    modifiers:
      - {more: {Schools: 1}, when: {had: Weave the Arcane, picked: Illusion}}
      - {more: {Schools: -8}, when: {unless: {had: Weave the Arcane}}}
    triggers:
      - name: Sole School
        at: gained
        when: {unless: {had: Weave the Arcane}}
        gain: {keep: {Schools: Illusion}}
      - {name: Illusion Magic, at: [gained, camp], gain: {take: Illusion}}
    actions:
      - {name: Trickster, text: Your illusion sold a lie., per: scene, gain: {clear: condition}}

  - name: Alter Perception
    kind: path move
    group: Illusionist
    text: >-
      With a touch and no roll, change one way in which a person or a thing seems, for up to a scene. It
      costs a mark if they are unwilling.
    actions:
      - {name: Alter the unwilling, cost: {mark: condition}}

  - name: Fool Me Once…
    kind: path move
    group: Illusionist
    text: >-
      Your next Pull Strings on someone whom your illusion fooled has ADV and may use INT. PCs who were
      in on it can have the same.
    actions:
      - name: You fooled someone
        gain:
          - boost: {name: Dupe, adv: 1, when: {move: Pull Strings}, ask: Someone fooled, until: never}
          - boost: {name: Dupe, adv: 1, stat: INT, when: {move: Pull Strings}, ask: Someone fooled (INT), until: never}
      - name: Allies were in on it
        gain:
          who: several
          # One pick, so that the player is asked once for both boosts.
          pick:
            of:
              - name: In on it
                gain:
                  - boost: {name: Dupe, adv: 1, when: {move: Pull Strings}, ask: Someone fooled, until: never}
                  - boost: {name: Dupe, adv: 1, stat: INT, when: {move: Pull Strings}, ask: Someone fooled (INT), until: never}
    triggers:
      - name: Trickery
        at: rolled
        whose: any pc
        when: {either: [{using: Someone fooled}, {using: Someone fooled (INT)}]}
        gain: {who: them, end: Dupe}

  - name: Mirror Image
    kind: path move
    group: Illusionist
    text: Mark a Condition to take no damage from a hit. It struck an image, and you are somewhere near.
    actions:
      - {name: Mirror Image, at: hit, cost: {mark: condition}, gain: {soften: all}}

  - name: The Mirror Stares Back
    kind: path move
    group: Illusionist
    text: >-
      Ask one Sense Motive question of each NPC, the first time that your illusion fools them. Mark a
      Condition to make an illusory double flawless and lasting. It cannot be dismissed, and grows a will of its own.
    actions:
      - {name: Overcharge a double, cost: {mark: condition}}

  # Necromancer

  - name: Necromantic Magic
    kind: path move
    group: Necromancer
    first: true
    text: >-
      You gain Weave the Arcane, with Necromancy alone. If you had it, Necromancy can also corrupt and drain,
      and is prepared on top of your three Schools.
      What your spell kills can rise as a simple, loyal servant with 2 HP and 1 damage.
    grants: Weave the Arcane
    modifiers:
      - {more: {Schools: 1}, when: {had: Weave the Arcane, picked: Necromancy}}
      - {more: {Schools: -8}, when: {unless: {had: Weave the Arcane}}}
    triggers:
      - name: Sole School
        at: gained
        when: {unless: {had: Weave the Arcane}}
        gain: {keep: {Schools: Necromancy}}
      - {name: Necromantic Magic, at: [gained, camp], gain: {take: Necromancy}}
    actions:
      - {name: Raise a servant, gain: {summon: {name: servant, hp: 2, damage: 1, tags: undead}}}

  - name: A Ghost at the Feast
    kind: path move
    group: Necromancer
    text: >-
      What your spell kills can rise as an unseen, bodiless spirit instead, with 1 HP and 2 piercing
      damage. Mark a Condition to raise both body and spirit.
    actions:
      - name: Raise a spirit
        gain: {summon: {name: spirit, hp: 1, damage: 2, tags: [undead, piercing, invisible, immaterial]}}
      - name: Raise body and spirit
        cost: {mark: condition}
        gain:
          - summon: {name: servant, hp: 2, damage: 1, tags: undead}
          - summon: {name: spirit, hp: 1, damage: 2, tags: [undead, piercing, invisible, immaterial]}

  - name: Lifeforce Is a Resource
    kind: path move
    group: Necromancer
    text: >-
      You may pay for a 7–9 on Cast a Spell with 1 piercing damage. Mark a Condition to share out HP among
      yourself and your undead who are near.
    by_hand: After the mark, move the HP with /hp.
    actions:
      - {name: Spend your life, at: pick, when: {move: Cast a Spell, band: mixed}, cost: {pierce: 1}}
      - {name: Share out HP, cost: {mark: condition}}

  - name: Sanctum to Unlife
    kind: path move
    group: Necromancer
    text: >-
      Perform a Ritual to make a place unholy. A life or a powerful undead of yours meets any requirement
      but the last. Each requirement that was set earns one boon: its dead rise for you, holy damage is
      halved, it is a font of power, it draws followers, or it lasts.
    by_hand: If you took that boon, halve holy damage there, rounding down.

  - name: Shed this Mortal Coil
    kind: path move
    group: Necromancer
    text: You are a lich, and have a Phylactery.
    grants: Phylactery
