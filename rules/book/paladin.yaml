# The Paladin. Each text is a reminder in our own words, not the rule.

classes:
  - name: Paladin
    text: Serves a liege, and draws power from every oath kept.
    hp: 10
    stats: {STR: 2, DEX: -1, INT: 0, WIS: 0, CHA: 2}
    best: [CHA, [STR, WIS]]
    move: Oaths of Conviction
    paths: [Inquisitor, Paragon, Questing Knight]
    weapons: [[Longsword, Shield], Warhammer, Crossbow]
    items: [Adventuring gear, Medium armor, Javelin, Potion of healing, Provisions]

effects:
  - name: Oaths of Conviction
    kind: starting move
    text: >
      Each oath pays while you keep it. Bravery (lead, and leave last): a 6− on Defy Danger is a 7–9.
      Mercy (kill nobody): heal by touch. Protection (guard the innocent): +1 Armor and holy weapons.
      Purity (no deceit): no disease takes you. Retribution (punish evil): sense it, and make it pay.
    tracks:
      - {name: Mercy, start: WIS*2 min 1, max: WIS*2 min 1, reset: camp}
    lists:
      - name: Oaths
        count: 5
        options: [Bravery, Mercy, Protection, Purity, Retribution]
        start: [Bravery, Mercy, Protection, Purity, Retribution]
      - {name: Liege}
    modifiers:
      - {lift: miss, when: {picked: Bravery, move: Defy Danger}}
      - {armor: 1, when: {picked: Protection}}
      - {tags: holy, when: {picked: Protection, unless: {move: Cast a Spell}}}
    actions:
      - {name: Healing touch, when: {picked: Mercy}, cost: {spend: Mercy}, gain: {who: anyone, heal: 1}}
      - {name: Cure a disease, when: {picked: Purity}, cost: {mark: condition}}
      - {name: Sense evil, text: You learn who near you means evil., when: {picked: Retribution}, cost: {mark: condition}}
      - name: Declare evil intent
        text: It lasts for good, so declare it again whenever they return.
        when: {picked: Retribution, unless: {has: Evil declared}}
        gain:
          boost:
            name: Evil declared
            note: they take d4 piercing for hurting you or a close ally
            when: {move: Trade Blows}
            until: scene
      - name: "Retribution: d4 piercing"
        text: If the one you declared evil hurt you or a close ally.
        at: [damaged, any]
        whose: any pc
        when: {picked: Retribution, has: Evil declared}
        gain: {who: foe, pierce: d4}
      - name: Break an oath
        when: {picked: [Bravery, Mercy, Protection, Purity, Retribution, Castigation]}
        gain:
          pick:
            of:
              - {name: Bravery, gain: {drop: Bravery}}
              - {name: Mercy, gain: {drop: Mercy}}
              - {name: Protection, gain: {drop: Protection}}
              - {name: Purity, gain: {drop: Purity}}
              - {name: Retribution, gain: {drop: Retribution}}
              - {name: Castigation, gain: {drop: Castigation}}
            then: {lock: condition}
      - name: Atone
        when:
          either:
            - {at_most: {Oaths: 4}, unless: {has: Oaths of a Path}}
            - {has: Safeguard the Helpless, unless: {picked: Protection}}
            - {has: Beware My Power, unless: {picked: Castigation}}
        gain:
          pick:
            of:
              - {name: Bravery, when: {unless: {has: Oaths of a Path}}, gain: {take: Bravery}}
              - {name: Mercy, when: {unless: {has: Oaths of a Path}}, gain: {take: Mercy}}
              - name: Protection
                when: {either: [{has: Safeguard the Helpless}, {unless: {has: Oaths of a Path}}]}
                gain: {take: Protection}
              - {name: Purity, when: {unless: {has: Oaths of a Path}}, gain: {take: Purity}}
              - {name: Retribution, when: {unless: {has: Oaths of a Path}}, gain: {take: Retribution}}
              - {name: Castigation, gain: {take: Castigation}}
            then: {clear: condition}
    triggers:
      - {name: Released from your oaths, at: lost, when: {has: Oaths of a Path}, gain: {lose: Oaths of a Path}}

  - name: Oaths of a Path
    text: Your Oaths of Conviction came with a Path, so you have only those that your Paths name.
    modifiers:
      - {more: {Oaths: -5, Mercy: -20}}
    triggers:
      - {name: Oaths of a Path, at: gained, gain: {keep: {Oaths: []}}}

  - {name: Warhammer, kind: item, weapon: {damage: d8, tags: [close, two-handed, forceful]}}

  # Inquisitor
  - name: Beware My Power
    kind: path move
    group: Inquisitor
    first: true
    text: >
      You swear Castigation (spare no evildoer): +d6 holy damage when you Trade Blows with a foe of evil intent.
      A 10+ against such a foe may also Smite Evil.
    grants: Oaths of Conviction
    lists:
      - {name: Inquisitor's oath, options: Castigation, start: Castigation}
    modifiers:
      - {damage: d6, tags: holy, ask: Castigate a foe of evil intent, when: {picked: Castigation, move: Trade Blows}}
    triggers:
      - {name: Sworn, at: gained, when: {unless: {had: Oaths of Conviction}}, gain: {grant: Oaths of a Path}}
    actions:
      - name: Smite Evil
        text: Against a foe of evil intent.
        at: pick
        when: {move: Trade Blows, band: hit}
        gain: {pick: {of: [Banish an outsider, Brand them for life, Shake their resolve]}}

  - name: By the Power Invested in Me…
    kind: path move
    group: Inquisitor
    text: Roll +STR to command an NPC by right of your office.
    moves:
      - name: By the Power Invested in Me…
        stat: STR
        hit:
          text: They obey, and your next roll against them has ADV.
          gain: {boost: {name: Authority, adv: 1, ask: Against the NPC who obeyed}}
        mixed:
          text: They waver.
          pick: {by: gm, of: [They edge off and run, They check with someone else, They obey and then tell]}
        miss: Your office means nothing to them.

  - name: Mystical Imprisonment
    kind: path move
    group: Inquisitor
    text: Bid an evildoer halt, by name, and roll +STR to put them in chains of magic.
    moves:
      - name: Mystical Imprisonment
        stat: STR
        hit:
          text: The chains bite deep.
          pick: {count: 2, of: [It lasts, They are held still, No speech or spells]}
        mixed:
          text: The chains catch.
          pick: {of: [It lasts, They are held still, No speech or spells]}
        miss: They break free.

  - name: Nomosmancy
    kind: path move
    group: Inquisitor
    text: Cast a Spell +STR to undo something supernatural. Its own price on a 7–9 is to lose this until camp.
    tracks:
      - {name: Stain, max: 1, reset: camp}
    casting:
      stat: STR
      when: {at_most: {Stain: 0}}
      price: {name: Take a stain, text: No more Nomosmancy until camp., gain: {add: Stain}}

  - name: Public Condemnation
    kind: path move
    group: Inquisitor
    text: Denounce an evildoer to a crowd, and roll +STR.
    triggers:
      # The ADV may wait for sessions, and one that lasts until a roll would go with this one.
      - {name: Favor called in, at: rolled, when: {using: On the one you impressed}, gain: {end: Impressed}}
    moves:
      - name: Public Condemnation
        stat: STR
        hit:
          text: The crowd is yours.
          pick:
            count: 2
            of:
              - They join the hunt
              - They shield you
              - name: Impress someone mighty
                gain: {boost: {name: Impressed, adv: 1, ask: On the one you impressed, when: {move: Pull Strings}, until: never}}
        mixed:
          text: The crowd listens.
          pick:
            of:
              - They join the hunt
              - They shield you
              - name: Impress someone mighty
                gain: {boost: {name: Impressed, adv: 1, ask: On the one you impressed, when: {move: Pull Strings}, until: never}}
        miss: One of those listening is an evildoer too.

  # Paragon
  - name: Safeguard the Helpless
    kind: path move
    group: Paragon
    first: true
    text: >
      You swear Protection. If you had sworn it, nothing pierces your Armor while you keep it.
      Hold the Line is a roll +CHA to bar a near NPC's way to an ally.
    grants: Oaths of Conviction
    tracks:
      - {name: Blunted, max: 3, reset: scene, hidden: true}
    modifiers:
      - {unpierced: true, when: {picked: Protection, unless: {has: Oaths of a Path}}}
    triggers:
      - name: Sworn
        at: gained
        when: {either: [{has: Oaths of a Path}, {unless: {had: Oaths of Conviction}}]}
        gain: [{grant: Oaths of a Path}, {take: Protection}]
    actions:
      - name: Halve it
        text: If it is from the foe who slipped past you.
        at: hit
        whose: any pc
        cost: {spend: Blunted}
        gain: {soften: half dealt}
    moves:
      - name: Hold the Line
        stat: CHA
        hit: You stop them.
        mixed: {text: "They slip by, but their next blow counts for half.", gain: {add: Blunted}}
        miss: You and your ally are both left open.

  - name: A Shot at Redemption
    kind: path move
    group: Paragon
    text: Prove to a beaten foe that you mean your offer of a better life, and roll +CHA.
    moves:
      - name: A Shot at Redemption
        stat: CHA
        hit: They truly try.
        mixed: They might, if someone always watches over them.
        miss: It is too soon for them.

  - name: For the Honor of…
    kind: path move
    group: Paragon
    text: >
      Once a session, take a heroic form out of your Origins, with up to CHA boons.
      It ends with the scene, at 0 HP or at your limit.
    actions:
      - name: Take heroic form
        per: session
        gain:
          pick:
            count: CHA
            of:
              - {name: Your allies each clear, gain: {who: allies, clear: condition}}
              - The foes all turn on you
              - name: Half damage from evil
                gain:
                  boost: {name: Heroic ward, note: halve a hit from a foe of evil intent, when: {move: Trade Blows}, until: scene}
              - {name: STR is +3, gain: {boost: {name: Heroic might, stats: {STR: 3}, until: scene}}}
              - Take one fewer
      - {name: Evil deals half, text: If the NPC has evil intent., at: hit, when: {has: Heroic ward}, gain: {soften: half}}
    triggers:
      - {name: The form breaks, at: limit, gain: [{end: Heroic ward}, {end: Heroic might}]}
      - {name: The form falls, at: damaged, when: {at_most: {hp: 0}}, gain: [{end: Heroic ward}, {end: Heroic might}]}

  - name: Inspiring Presence
    kind: path move
    group: Paragon
    text: Show your allies how far you will go, and roll +CHA to clear their Conditions.
    moves:
      - name: Inspiring Presence
        stat: CHA
        hit: {text: Every ally takes heart., gain: {who: allies, clear: condition}}
        mixed:
          text: At a cost to you, up to CHA allies take heart.
          pick:
            of:
              - name: Rally them
                cost: {mark: condition}
                gain:
                  pick:
                    count: CHA
                    repeat: true
                    of:
                      - {name: An ally clears, text: Each ally once., gain: {who: ally, clear: condition}}
                      - Take one fewer
              - Let it go
        miss: Nobody heeds you.

  - name: You Will Not Break Me
    kind: path move
    group: Paragon
    text: >
      At your limit you may play one of this move's nobler outbursts. No more than CHA Conditions then clear,
      and you gain 1 Depth with a PC who helped.
    triggers:
      - name: You Will Not Break Me
        text: For a nobler outburst, pick its Condition as usual and then use Stand unbroken.
        at: limit
        gain:
          boost: {name: Unbroken, note: Stand unbroken follows a nobler outburst, until: scene}
    actions:
      - name: Stand unbroken
        text: Mark again all but CHA of the Conditions that the outburst cleared.
        when: {has: Unbroken, at_least: {unmarked: 1, CHA: 1}}
        gain:
          - end: Unbroken
          - pick: {count: unmarked-CHA, repeat: true, of: [{name: Mark a Condition, gain: {mark: condition}}]}
          - pick: {of: [{name: Depth with a helper, gain: {who: ally, depth: 1}}, Nobody helped]}

  # Questing Knight
  - name: On a Mission
    kind: path move
    group: Questing Knight
    first: true
    text: >
      A quest for your liege brings up to WIS blessings, which camp can change. Real progress is 1 XP a session.
      Finishing is 2 XP, all your HP and a lock cleared. Swapping it for another costs a Condition.
    lists:
      - {name: Quest}
      - name: Blessings
        count: WIS
        options: [Ardent Dedication, Immaculate Body, Golden Tongue, Seventh Sense, Superhuman State]
    triggers:
      - {name: Change your blessings, at: camp, when: {at_least: {Quest: 1, WIS: 1}}, gain: {choose: Blessings}}
    actions:
      - {name: Take up a quest, when: {at_most: {Quest: 0}}, gain: [{choose: Quest}, {choose: Blessings}]}
      - name: Swap your quest
        when: {at_least: {Quest: 1}}
        cost: {mark: condition}
        gain: [{keep: {Quest: []}}, {choose: Quest}, {choose: Blessings}]
      - {name: "The quest moved on: 1 XP", at: session end, when: {at_least: {Quest: 1}}, gain: {xp: 1}}
      - name: Finish your quest
        when: {at_least: {Quest: 1}}
        gain: {xp: 2, heal: full, unlock: condition, keep: {Quest: [], Blessings: []}}

  - name: I Dub Thee…
    kind: path move
    group: Questing Knight
    text: Face Death by dying, and offer this Path to a PC in whom you believe. It costs them no Advancement.
    actions:
      - name: Name an heir and die
        at: helpless
        gain:
          - fate: dead
          - who: ally
            pick: {of: [{name: Become a Questing Knight, gain: {grant: On a Mission}}, Decline the Path]}

  - name: The Great Uniter
    kind: path move
    group: Questing Knight
    text: >
      A faction or liege that you court, unless a foe, names its great trouble.
      Solve it, and they follow you, even beside their enemies.

  - name: Throw Down the Gauntlet
    kind: path move
    group: Questing Knight
    text: Whoever insults you must accept your duel, if on their terms. As it begins, clear up to WIS Conditions.
    actions:
      - name: Begin the duel
        gain: {pick: {count: WIS, repeat: true, of: [{name: Clear a Condition, gain: {clear: condition}}]}}

  - name: Trusted Squire
    kind: path move
    group: Questing Knight
    text: >
      A squire serves you and deals d4, and harm to them costs you a Condition. Once a session,
      a lesson is Defy Danger +WIS, and a 7+ gives them 1 XP. At 5 they can leave as a paladin, and you gain a level.
    lists:
      - {name: Squire}
    tracks:
      - {name: Squire's XP, max: 5}
    actions:
      - {name: Take on a squire, when: {at_most: {Squire: 0}}, gain: {choose: Squire}}
      - {name: Your squire strikes, when: {at_least: {Squire: 1}}, gain: {who: foe, harm: d4}}
      - {name: Your squire is hurt, when: {at_least: {Squire: 1}}, gain: {mark: condition}}
      - name: Teach a lesson
        text: Roll it with WIS.
        per: session
        when: {at_least: {Squire: 1}}
        gain:
          boost: {name: Lesson, note: a 7+ gives your squire 1 XP, when: {move: Defy Danger, stat: WIS}, until: scene}
          roll: Defy Danger
      - name: Sponsor your squire
        cost: {spend: {Squire's XP: 5}}
        gain: {level_up: true, keep: {Squire: []}}
    triggers:
      - name: The lesson ends
        at: rolled
        when: {has: Lesson, move: Defy Danger, stat: WIS}
        gain: [{end: Lesson}, {when: {band: [hit, mixed]}, add: Squire's XP}]
