# Mundane gear. `wealth` is its price. Each text is a reminder in our own words, not the rule.

effects:
  # Armor
  - {name: Light armor, kind: item, wealth: 2, armor: 1, strength: 1}
  - {name: Medium armor, kind: item, wealth: 3, armor: 2, strength: 2}
  - {name: Heavy armor, kind: item, wealth: 4, armor: 3, strength: 3}
  - name: Shield
    kind: item
    wealth: 2
    text: Stops one whole hit that is not piercing, once you know its damage. Back at camp.
    uses: 1
    refill: camp
    actions:
      - {name: Shield, at: hit, when: {piercing: false}, cost: {spend: uses}, gain: {soften: all}}

  # Melee weapons
  - {name: Brass knuckles, kind: item, wealth: 0, weapon: {damage: d4, tags: hand}}
  - {name: Club, kind: item, wealth: 0, weapon: {damage: d6, tags: close}}
  - name: Dagger
    kind: item
    wealth: 0
    weapon: {damage: d4, tags: [ammo, hand, close, light, precise, thrown]}
  - {name: Greataxe, kind: item, wealth: 3, weapon: {damage: d8, tags: [close, two-handed, forceful]}}
  - {name: Greatsword, kind: item, wealth: 3, weapon: {damage: d8, tags: [close, two-handed, forceful]}}
  - {name: Halberd, kind: item, wealth: 2, weapon: {damage: d6, tags: [close, near, two-handed]}}
  - {name: Longspear, kind: item, wealth: 2, weapon: {damage: d6, tags: [close, near, two-handed]}}
  - {name: Longsword, kind: item, wealth: 2, weapon: {damage: d6, tags: close}}
  - {name: Mace, kind: item, wealth: 2, weapon: {damage: d6, tags: close}}
  - {name: Quarterstaff, kind: item, wealth: 0, weapon: {damage: d6, tags: [close, hand, two-handed]}}
  - {name: Scimitar, kind: item, wealth: 2, weapon: {damage: d6, tags: [hand, light, precise]}}
  - {name: Shortspear, kind: item, wealth: 1, weapon: {damage: d6, tags: [close, hand]}}
  - {name: Shortsword, kind: item, wealth: 2, weapon: {damage: d6, tags: [hand, light, precise]}}
  - name: Sword cane
    kind: item
    wealth: 3
    weapon: {damage: d6, tags: [concealed, hand, precise, two-handed]}
  - name: Unarmed
    kind: item
    wealth: 0
    text: Fight with STR or DEX, as you like.
    weapon: {damage: d4-1, tags: hand}
    modifiers:
      - {stat: DEX, when: {move: Trade Blows, weapon: Unarmed}}
  - name: Whip
    kind: item
    wealth: 1
    text: A 10+ on Trade Blows may disarm the foe or catch a limb.
    weapon: {damage: d4, tags: [close, near, precise]}
    actions:
      - {name: Disarm or snare, at: pick, when: {move: Trade Blows, band: hit, weapon: Whip}}

  # Ranged weapons
  - name: Arbalest
    kind: item
    wealth: 4
    weapon: {damage: d8, tags: [ammo, near, far, reload, piercing, two-handed]}
  - name: Crossbow
    kind: item
    wealth: 3
    weapon: {damage: d8, tags: [ammo, near, far, reload, two-handed]}
  - {name: Hand crossbow, kind: item, wealth: 4, weapon: {damage: d4, tags: [ammo, near, piercing, reload]}}
  - {name: Javelin, kind: item, wealth: 1, weapon: {damage: d4, tags: [ammo, near, thrown]}}
  - name: Longbow
    kind: item
    wealth: 3
    weapon: {damage: d6, tags: [ammo, near, far, reload, two-handed]}
  - name: Net
    kind: item
    wealth: 1
    text: Its use entangles someone of your size, or a few who are smaller.
    weapon: {damage: 0, tags: [close, hand]}
    uses: 1
  - {name: Shortbow, kind: item, wealth: 2, weapon: {damage: d6, tags: [ammo, near, reload, two-handed]}}
  - {name: Sling, kind: item, wealth: 0, weapon: {damage: d4, tags: [near, ammo]}}
  - {name: Slingshot, kind: item, wealth: 1, weapon: {damage: d6, tags: [near, ammo, two-handed]}}

  # Equipment
  - name: Adventuring gear
    kind: item
    wealth: 1
    text: Each use turns up some ordinary thing that you need.
    uses: 3
  - name: Alchemical vials
    kind: item
    wealth: 3
    text: Each use is a vial of smoke, fire or acid.
    uses: 3
  - name: Artistic samples
    kind: item
    wealth: 3
    text: Show your work to an NPC for ADV on Sense Motive.
    uses: 2
    actions:
      - name: Show your art
        text: ADV on this roll.
        at: roll
        when: {move: Sense Motive}
        cost: {spend: uses}
        gain: {this: {adv: 1}}
  - name: Bag of books
    kind: item
    wealth: 3
    text: A use gives Spout Lore its written source.
    uses: 3
    actions:
      - name: Look it up
        text: +1, as you then have it in writing.
        at: roll
        when: {move: Spout Lore, unless: {using: "Do you have it in writing?"}}
        cost: {spend: uses}
        gain: {this: {bonus: 1}}
  - name: Fishing rod
    kind: item
    wealth: 1
    text: With a fishing companion, Pull Strings may use WIS and Sense Motive CHA. A 12+ lands 1 Treasure.
    actions:
      - name: Go fishing
        gain:
          - boost: {name: Fishing, stat: WIS, note: may use WIS, when: {move: Pull Strings}, until: scene}
          - boost:
              name: Fishing
              stat: CHA
              note: may use CHA
              when: {move: [Sense Motive, Sense Motive of a PC]}
              until: scene
    triggers:
      - name: Good catch
        at: rolled
        when:
          has: Fishing
          move: [Pull Strings, Sense Motive, Sense Motive of a PC]
          at_least: {total: 12}
        gain: {treasure: 1}
  - name: Hearty feast
    kind: item
    wealth: 4
    text: The whole party eats, and each regains half of their max HP.
    uses: 1
    actions:
      - {name: Hearty feast, cost: {spend: uses}, gain: {who: party, heal: half}}
  - name: Holy water
    kind: item
    wealth: 1
    text: Close and holy. A use strips your deity's enemy of its Resists for the scene.
    uses: 3
  - name: Medicine
    kind: item
    wealth: 1
    text: A use doubles someone's next healing, or ends a mild sickness or poison.
    uses: 2
    actions:
      - name: Double a healing
        cost: {spend: uses}
        gain: {who: any pc, boost: {name: Medicated, healing: double, until: heal}}
      - {name: Cure a mild ailment, cost: {spend: uses}, gain: {who: any pc, end: Poisoned}}
  - name: Pious supplies
    kind: item
    wealth: 1
    text: Each use turns up an article of your faith.
    uses: 3
  - name: Poisoner's kit
    kind: item
    wealth: 4
    text: Each use mixes a poison of your design, with two merits. It is dangerous without training.
    uses: 3
    actions:
      - name: Mix a poison
        cost: {spend: uses}
        gain:
          pick:
            count: 2
            of:
              - It works by touch
              - No twist from the GM
              - It leaves no trace
              - {name: Keep the use, gain: {add: uses}}
  - name: Potion of healing
    kind: item
    wealth: 4
    text: Half of your max HP back, or one lock cleared.
    uses: 1
    actions:
      - {name: Drink to heal, when: {at_least: {full-hp: 1}}, cost: {spend: uses}, gain: {heal: half}}
      - {name: Drink to clear a lock, when: {locked: true}, cost: {spend: uses}, gain: {unlock: condition}}
  - name: Provisions
    kind: item
    wealth: 1
    text: When you Comfort or Support, a use makes one no count as a yes.
    uses: 3
    actions:
      - name: Share provisions
        text: One no counts as a yes.
        at: comfort
        per: session
        when: {using: "Was any answer a no?"}
        cost: {spend: uses}
        gain: {who: them, comfort: 1}
  - name: Spellbook  # Its action is on Weave the Arcane, which has the Schools.
    kind: item
    wealth: 3
    text: With Weave the Arcane, prepare a School on the spot, once a session.
  - name: Thieves' tools
    kind: item
    wealth: 1
    text: With Tricks of the Trade, a use pays for a 7–9 on Defy Danger with one of your Skills.
    uses: 3
    actions:
      - name: Use your tools
        at: pick
        when: {move: Defy Danger, band: mixed, using: With a Roguish Skill}
        cost: {spend: uses}
  - name: Trap kit
    kind: item
    wealth: 1
    text: Given time, a use rigs a hazard that hinders and usually deals d4.
    uses: 2
    actions:
      - {name: Set a trap, cost: {spend: uses}}
      - {name: Spring a trap, gain: {who: foe, harm: d4}}
