# Magic items. Each text is a reminder in our own words, not the rule. Where the book gives a
# weapon no dice, it has those of the mundane weapon that it is most like.

effects:
  - name: Adamantine armor (medium)
    kind: magic item
    text: Maximum damage against you is rolled with ADV instead.
    armor: 2
    strength: 2
    modifiers:
      # The minimum cancels the maximum, which leaves a roll.
      - {take: min, taken_adv: 1, when: {maximum: true}}
  - name: Adamantine armor (heavy)
    kind: magic item
    text: Maximum damage against you is rolled with ADV instead.
    armor: 3
    strength: 3
    modifiers:
      - {take: min, taken_adv: 1, when: {maximum: true}}
  - {name: Alchemy jug, kind: magic item, text: A word fills it with your pick of nine liquids.}
  - {name: Animated rope, kind: magic item, text: It obeys simple orders.}
  - name: Animated shield
    kind: magic item
    text: A shield that needs no hand. It stops one whole hit that is not piercing, and is back at camp.
    uses: 1
    refill: camp
    actions:
      - {name: Animated shield, at: hit, when: {piercing: false}, cost: {spend: uses}, gain: {soften: all}}
  - name: Armor of vulnerability
    kind: magic item
    text: Cursed, so it stays on. One type of damage is halved, and the other two are doubled.
    by_hand: Outside Trade Blows, halve or double the damage before you type it.
    lists:
      - {name: Warded against, options: [Divine damage, Magical damage, Physical damage]}
    modifiers:
      - {halve: true, ask: Damage of the warded type}
      - {taken: damage, ask: Damage of another type}
  - name: Arrow of slaying
    kind: magic item
    text: It pierces one kind of creature. A 12+ on Trade Blows kills such a foe, and ends the magic.
    lists:
      - {name: What it slays}
    modifiers:
      - {piercing: true, ask: Arrow of slaying at its prey, when: {move: Trade Blows, tag: ammo}}
    triggers:
      - name: Slaying
        at: dealt
        when: {using: Arrow of slaying at its prey, at_least: {total: 12}}
        gain: [{who: foe, defeat: true}, {lose: Arrow of slaying}]
  - name: Arrows of Acheron
    kind: magic item
    text: A use lets you shoot true for a scene, however little you can see. Sunlight ruins them.
    uses: 3
  - {name: Bag of holding, kind: magic item, text: It takes a cartload and stays small and light.}
  - name: Barb of the Black Gate
    kind: magic item
    text: Spend it on a corpse, which then stays dead for good.
    uses: 1
  - name: Bead of force
    kind: magic item
    text: Throw one as far as near. All who are close to it are shut in a light, clear ball for the scene.
    uses: d4+4
  - name: Berserker axe
    kind: magic item
    text: >
      +1 damage, and your STR (at least 1) in max HP.
      Cursed: you can use no other weapon, and what you deal also falls on you or an ally.
    weapon: {damage: d8, tags: [close, two-handed, forceful, cursed]}
    tracks:
      - {name: Vigor, max: 9}
    modifiers:
      - {damage: 1, when: {weapon: Berserker axe}}
    triggers:
      - {name: Berserker's vigor, at: gained, gain: [{set: {Vigor: STR min 1}}, {max_hp: Vigor}]}
      - {name: Loss of vigor, at: lost, gain: {max_hp: -Vigor}}
      - name: Berserker's curse
        at: dealt
        when: {weapon: Berserker axe, unless: {move: Cast a Spell}}
        gain: {who: any pc, harm: damage}
  - name: Dancing sword
    kind: magic item
    text: Let fly, it fights near you for a scene. Alone it deals d6, and any attack downs it. Beside you it adds d6.
    weapon: {damage: d6, tags: close}
    actions:
      - {name: Fight beside the sword, gain: {boost: {name: Sword dance, damage: d6, until: scene}}}
      - {name: The sword strikes alone, gain: [{end: Sword dance}, {who: foe, harm: d6}]}
  - name: Dust of disappearance
    kind: magic item
    text: All that is close turns invisible for the scene. Whoever fights or casts is seen again.
    uses: 1
  - name: Dust of dryness
    kind: magic item
    text: >
      A pinch packs water into a pellet, until that is smashed. Against a creature of water,
      Trade Blows with DEX: d6 piercing, 2d6 on a 10+, and a 12+ destroys it.
    uses: d6+4
    modifiers:
      - {damage: d6, when: {weapon: Pinch of dust, move: Trade Blows, band: hit}}
    actions:
      - {name: Dry up water, cost: {spend: uses}}
      - name: Dust a water creature
        cost: {spend: uses}
        gain:
          boost:
            name: Pinch of dust
            weapon: {damage: d6, tags: precise}
            piercing: true
            when: {move: Trade Blows}
            until: damage
          roll: Trade Blows
    triggers:
      - name: Dust of dryness
        at: rolled
        when: {weapon: Pinch of dust, move: Trade Blows, at_least: {total: 12}}
        gain: {who: foe, defeat: true}
  - name: Dust of sneezing and choking
    kind: magic item
    text: Cursed. It passes for dust of disappearance, and chokes all who are close. One DEX roll decides for them all.
    uses: 1
    moves:
      - name: Throw the Choking Dust
        stat: DEX
        cost: {spend: uses}
        hit:
          text: Everyone is soon clear of it. Pick yourself and all who are close.
          gain: {who: several, pierce: d6}
        mixed:
          text: Everyone is slow to get clear. Pick yourself and all who are close.
          gain: {who: several, pierce: 2d6}
        miss:
          text: Everyone passes out, with 1 HP. Pick yourself and all who are close.
          gain: {who: several, hp: 1-hp}
  - name: Earworm wax
    kind: magic item
    text: A drop in the ear gets one full and true answer.
    uses: 3
  - {name: Efficient quiver, kind: magic item, text: Your weapons need no ammo.}
  - name: Elemental gem
    kind: magic item
    text: Break it to call the elemental that its stone stands for.
    uses: 1
  - name: Eversmoking bottle
    kind: magic item
    text: While it is open, blinding smoke spreads from near to far. A word shuts it.
  - name: Forget-me-naught
    kind: magic item
    text: Its drinker loses one memory of their choice, for good.
    uses: 1
  - name: Helm of comprehending languages
    kind: magic item
    text: You can read whatever you touch. For a Condition you follow all speech for a scene.
    actions:
      - {name: Understand speech, text: It lasts for this scene., cost: {mark: condition}}
  - name: Horn of blasting
    kind: magic item
    text: For a Condition, roll CHA to hurt and deafen near foes, and to let each ally clear one.
    moves:
      - name: Blow the Horn
        stat: CHA
        cost: {mark: condition}
        hit:
          text: Near foes are hurt, and deaf for the scene. Your allies take heart.
          gain: [{who: several, pierce: d6}, {who: allies, clear: condition}]
        mixed:
          text: The blast does half of its work.
          pick:
            of:
              - {name: Hurt and deafen near foes, gain: {who: several, pierce: d6}}
              - {name: Each ally clears one, gain: {who: allies, clear: condition}}
        miss:
          text: It does all of its work, and bursts in your hands. Pick yourself as well as the near foes.
          gain:
            - {who: several, pierce: d6}
            - {who: allies, clear: condition}
            - {lose: Horn of blasting}
  - {name: Immovable rod, kind: magic item, text: "Its button fixes it where it is, and frees it again."}
  - name: Magic wand
    kind: magic item
    text: Cast its one spell, of mag 0 or 1, with INT. Each time, mark a Condition or drain it until camp.
    uses: 1
    refill: camp
    lists:
      - {name: The wand's spell}
    casting:
      stat: INT
      when: {at_least: {uses: 1}, at_most: {mag: 1}}
      cost:
        pick:
          of:
            - {name: Drain the wand, cost: {spend: uses}}
            - {name: Mark a Condition, gain: {mark: condition}}
  - name: Marvelous pigments
    kind: magic item
    text: Each pot paints one ordinary thing, which becomes real for good.
    uses: d4
  - {name: Mithral armor (medium), kind: magic item, text: It needs no STR., armor: 2}
  - {name: Mithral armor (heavy), kind: magic item, text: It needs no STR., armor: 3}
  - name: Oil of slipperiness
    kind: magic item
    text: Nothing can hold or slow one person until camp, or nobody can stand on a close patch for a scene.
    uses: 1
  - name: Philter of love
    kind: magic item
    text: For a scene, its drinker dotes on whoever they see next.
    uses: 1
  - name: Phylactery
    kind: magic item
    text: >
      Only from Shed this Mortal Coil. If you die you are back at the next camp, with a lock.
      A spell of pure Necromancy counts 1 mag lower.
    by_hand: >
      Come back at camp with /hp heal. For a new one, pay 8 Treasure less 1 for each Necromancer move,
      with /item treasure.
    modifiers:
      - {mag: -1, ask: Pure Necromancy, when: {move: Cast a Spell}}
  - {name: Portable hole, kind: magic item, text: "Spread out, it is a ten-foot pit. Folded, it keeps what is inside."}
  - name: Potion of animal friendship
    kind: magic item
    text: One beast in sight does your bidding for the scene.
    uses: 1
  - name: Potion of clairvoyance
    kind: magic item
    text: For the scene, watch or listen in on a place that you know or could point to.
    uses: 1
  - {name: Potion of climbing, kind: magic item, text: Climb anything at a walk for the scene., uses: 1}
  - name: Potion of diminution
    kind: magic item
    text: Half your size until camp, with ADV on Sneak Past.
    uses: 1
    actions:
      - name: Potion of diminution
        cost: {spend: uses}
        gain: {boost: {name: Diminution, adv: 1, when: {move: Sneak Past}, until: camp}}
  - {name: Potion of flying, kind: magic item, text: Fly at a walk for the scene., uses: 1}
  - {name: Potion of gaseous form, kind: magic item, text: You and your gear are mist for the scene., uses: 1}
  - name: Potion of growth
    kind: magic item
    text: Twice your size until camp, with +d4 damage.
    uses: 1
    actions:
      - name: Potion of growth
        cost: {spend: uses}
        gain: {boost: {name: Giant size, damage: d4, until: camp}}
  - name: Potion of healing (magic)
    kind: magic item
    text: Half of the HP that you have lost back, or one lock cleared.
    uses: 1
    actions:
      - {name: Drink to heal, when: {at_least: {half_lost: 1}}, cost: {spend: uses}, gain: {heal: half_lost}}
      - {name: Drink to clear a lock, when: {locked: true}, cost: {spend: uses}, gain: {unlock: condition}}
  - name: Potion of heroism
    kind: magic item
    text: +d4 on your next move and on your next damage, and ADV when you next gamble on Face Death.
    uses: 1
    actions:
      - name: Potion of heroism
        cost: {spend: uses}
        gain:
          - boost: {name: Heroism, bonus: d4}
          - boost: {name: Heroism, damage: d4, until: damage}
          - boost: {name: Heroism, adv: 1, when: {move: Face Death}}
  - name: Potion of invisibility
    kind: magic item
    text: Unseen for the scene, or until you fight, cast or do harm.
    uses: 1
  - name: Potion of poison
    kind: magic item
    text: Cursed. It passes for a helpful potion. Its drinker rolls STR.
    uses: 1
    moves:
      - name: Drink the Poison
        stat: STR
        cost: {spend: uses}
        hit: {text: You shake off the worst of it., gain: {pierce: d6}}
        mixed:
          text: You are poisoned until something cures it.
          gain: {pierce: 2d6, boost: {name: Poisoned, dis: 1, until: never}}
        miss: {text: It lays you at death's door., gain: {fate: helpless}}
  - name: Potion of resistance
    kind: magic item
    text: For the scene, one type of damage has DIS against you.
    by_hand: Outside Trade Blows, type such damage as the worse of two dice, as in /hp damage:w[2d8].
    uses: 1
    lists:
      - {name: Type resisted}
    actions:
      - name: Potion of resistance
        cost: {spend: uses}
        gain: {boost: {name: Resistance, taken_adv: -1, ask: Damage of the resisted type, until: scene}}
  - name: Potion of speed
    kind: magic item
    text: For the scene you are twice as fast, with +1 Armor and ADV on DEX. Then mark Exhausted.
    uses: 1
    actions:
      - {name: Potion of speed, cost: {spend: uses}, gain: {grant: Double speed}}
  - name: Double speed  # An entry of its own, so that it outlasts the empty bottle.
    text: For the scene you have +1 Armor and ADV on DEX. Then mark Exhausted.
    modifiers:
      - {armor: 1}
      - {adv: 1, when: {stat: DEX}}
    triggers:
      - name: Fatigue
        at: scene end
        gain: {mark: exhausted, lose: Double speed}
  - {name: Potion of water breathing, kind: magic item, text: Water is as good as air for the scene., uses: 1}
  - name: Restorative ointment
    kind: magic item
    text: A dose heals d8, and ends poison and disease.
    uses: d4+1
    actions:
      - {name: Restorative ointment, cost: {spend: uses}, gain: {heal: d8, end: Poisoned}}
  - {name: Ring of warmth, kind: magic item, text: Bitter cold costs you no HP and no Conditions.}
  - {name: Sending stones, kind: magic item, text: What is said to one is heard from the other.}
  - name: Sovereign glue
    kind: magic item
    text: A use joins two things in a minute, and next to nothing parts them.
    uses: d6+1
  - name: Spell scroll (minor)
    kind: magic item
    text: Cast one spell of mag 0 or 1, with INT.
    uses: 1
    casting: {stat: INT, when: {at_most: {mag: 1}}, cost: {spend: uses}}
  - name: Staff of the adder
    kind: magic item
    text: For a scene it is a snake that obeys you, with 3 HP, Armor 1 and a d4 bite.
    by_hand: >
      The GM removes the snake when the scene ends. A PC whom it bites rolls STR, and takes d4 more on
      a 7–9 or 2d4 on a 6−.
    weapon: {damage: d6, tags: [close, hand, two-handed]}
    actions:
      - {name: Wake the snake, gain: {summon: {name: snake, hp: 3, armor: 1, damage: d4}}}
      - {name: The snake bites, gain: {who: foe, harm: d4}}
  - name: Sword of life stealing
    kind: magic item
    text: A 12+ on Trade Blows adds d6, and heals you by all that you dealt. Constructs and the undead are proof against it.
    weapon: {damage: d6, tags: close}
    modifiers:
      - damage: d6
        ask: "Steal life (a living foe)"
        when: {weapon: Sword of life stealing, move: Trade Blows, at_least: {total: 12}}
    triggers:
      - name: Stolen life
        at: dealt
        when: {using: "Steal life (a living foe)", at_least: {total: 12}}
        gain: {heal: damage}
  - name: Tears of Annalise
    kind: magic item
    text: >
      Two PCs share their feelings, and either can take a mark for the other.
      Remove it if one of them draws the other's blood.
    pass_marks: true
  - name: Trident of fish command
    kind: magic item
    text: For a use, roll WIS to master a beast of the water.
    weapon: {damage: d6, tags: [close, hand]}
    uses: 3
    moves:
      - name: Command a Water Beast
        stat: WIS
        cost: {spend: uses}
        hit: It is wholly yours for the scene.
        mixed: It obeys one simple order.
        miss: It takes you for a threat.
  - name: Universal solvent
    kind: magic item
    text: It melts a square foot of any glue, even sovereign glue.
    uses: 1
  - name: Vicious weapon
    kind: magic item
    text: A 12+ on Trade Blows adds d6 damage.
    weapon: {damage: d6, tags: close}
    modifiers:
      - {damage: d6, when: {weapon: Vicious weapon, move: Trade Blows, at_least: {total: 12}}}

  # The rewards of the book's sample adventure

  - name: Hawk-o'-nine-claws
    kind: magic item
    text: A whip whose damage can be split among nine foes at most. On a 10+ it can bind them instead.
    by_hand: To split its damage, or to bind and deal none, the GM corrects each foe's HP with /hp.
    weapon: {damage: d4, tags: [close, near, precise]}
  - name: Many-feathered mantle
    kind: magic item
    text: Be a giant eagle for a scene. Changing back costs a mark.
    actions:
      - name: Become an eagle
        when: {unless: {has: Eagle form}}
        gain: {boost: {name: Eagle form, note: you can fly, when: {move: Defy Danger}, until: scene}}
      - {name: Land and change back, when: {has: Eagle form}, gain: {end: Eagle form, mark: condition}}
    triggers:
      - {name: Molt, at: scene end, when: {has: Eagle form}, gain: {end: Eagle form, mark: condition}}
  - name: Ur-sprig of the Green
    kind: magic item
    text: Pull Strings with WIS on nature's spirits. Only the first time is free, and each later one costs a mark.
    uses: 1
    actions:
      - name: Call the spirits
        cost: {spend: uses}
        gain:
          boost: {name: Spirits' ear, stat: WIS, note: use WIS, when: {move: Pull Strings}}
          roll: Pull Strings
      - name: Call them again
        when: {at_most: {uses: 0}}
        cost: {mark: condition}
        gain:
          boost: {name: Spirits' ear, stat: WIS, note: use WIS, when: {move: Pull Strings}}
          roll: Pull Strings
