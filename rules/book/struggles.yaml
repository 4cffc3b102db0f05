# A roll on a Struggle's track is flat, with the track as its bonus. A low roll is the good one
# there, so Aid and ADV must not touch it.

effects:
  - name: Amnesia
    kind: struggle
    text: >-
      Once a session, a flashback can stand in for your last Condition: a Memory, 1 XP, and a Threat
      advances. The fifth Memory resolves this.
    tracks:
      - {name: Memories, max: 5}
    actions:
      - name: Flashback
        text: Something that matters comes back to you.
        at: mark
        when: {at_most: {unmarked: 1}}
        per: session
        cost: {mark: Memories}
        gain: {xp: 1, threat: true}
      - name: Remember it all
        text: Tell the truth of your past.
        at: [track, any]
        when: {at_least: {Memories: 5}}
        gain: {lose: Amnesia, level_up: true}

  - name: Betrayed
    kind: struggle
    text: >-
      Take d4 piercing to ignore Conditions for a roll. Speaking of your betrayer adds to comfort.
      Gaining Depth marks a Condition.
    modifiers:
      - question: "Did the betrayed speak of their betrayer?"
        when: {move: Comfort or Support}
    actions:
      - {name: Driven, cost: {pierce: d4}, gain: {boost: {ignore: all}}}
    triggers:
      - {name: Wary, at: depth, gain: {mark: condition}}

  - name: Caretaker
    kind: struggle
    text: >-
      An NPC depends on you. In comfort, their company turns a no into a yes. Worrying over them or
      failing them marks a Condition, and a session in which they mind you is 1 XP.
    modifiers:
      - question: "Is the dependent there, with a no to turn into a yes?"
        when: {move: Comfort or Support}
    actions:
      - name: Worry about my dependent
        text: Ask the GM one thing about where or how they are. The answer is true.
        cost: {mark: condition}
      - {name: Fail my dependent, gain: {mark: condition}}
      - {name: "My dependent minded me: +1 XP", at: session end, gain: {xp: 1}}

  - name: Coward
    kind: struggle
    text: >-
      While Frightened, fleeing or hiding has ADV and gives 1 XP, but each mark brings one more, as
      does marking Frightened. A killing blow, or the credit for one, clears it.
    modifiers:
      - adv: 1
        ask: Fleeing or hiding
        when:
          active: frightened
          unless: {move: [Trade Blows, Spout Lore, Sense Motive, Sense Motive of a PC]}
    actions:
      - {name: Brave Face, at: dealt, when: {foe: defeated}, gain: {clear: frightened}}
      - {name: Claim a final blow, gain: {clear: frightened}}
    triggers:
      - name: Skittish
        at: rolled
        when: {using: Fleeing or hiding, active: frightened}
        gain: {xp: 1}
      - {name: Terrified, at: marked, when: {active: frightened}, gain: {mark: condition}}

  - name: Dark Whisperer
    kind: struggle
    text: >-
      A voice that only you hear, and cannot read, answers your questions. Heed it for ADV and a
      Whisper. To defy it, roll +Whispers and hope for a low one.
    tracks:
      - {name: Whispers, max: 5}
    modifiers:
      - {bonus: Whispers, when: {move: Shadow Puppet}}
    actions:
      - {name: Heed the voice, gain: {adv: 1, add: Whispers}}
      - {name: Defy the voice, gain: {roll: Shadow Puppet}}
    moves:
      - name: Shadow Puppet
        hint: +Whispers; low is good
        text: Defy your Dark Whisperer. Your Whispers are then erased.
        flat: true
        inverted: true
        xp: false
        gain: {set: {Whispers: 0}}
        hit: {text: "You do as it says. The GM makes a move.", gain: {xp: 1}}
        mixed: {text: You cannot get it out of your head., gain: {mark: [condition, condition]}}
        miss: {text: You silence it., gain: {xp: 1}}

  - name: Disillusioned
    kind: struggle
    text: >-
      Sense Motive always gives you one more question, and you Defy Danger with ADV against deceit.
      Those you comfort have one pick fewer.
    modifiers:
      - note: Ask one more question, whatever the result.
        when: {move: [Sense Motive, Sense Motive of a PC]}
      - {adv: 1, when: {move: Defy Danger}, ask: Against a deception}
      - {picks: -1, when: {move: Comfort or Support}}

  - name: Doomed
    kind: struggle
    text: >-
      Each session ends with Doom falling, if you came nearer a cure, or else rising. At 5 you have
      one session left. You may take 1 Doom in place of Facing Death.
    tracks:
      - {name: Doom, max: 5}
    actions:
      - name: Invoke my Doom
        text: Say how the affliction saves you.
        at: helpless
        cost: {mark: Doom}
        gain: {revive: 1}
    triggers:
      - name: Good Days or Bad Days
        text: The group says whether you came any nearer to understanding or curing it.
        at: session end
        when: {at_most: {Doom: 4}}
        gain:
          pick:
            of:
              - {name: Nearer a cure, gain: {xp: 1, clear: [Doom, condition]}}
              - {name: No nearer, gain: {mark: [Doom, condition]}}
      - name: Past all cure
        text: You have one session left.
        at: track
        when: {at_least: {Doom: 5}}

  - name: Emotionally Scarred
    kind: struggle
    text: >-
      Rolls to head off violence have ADV. Once a scene, harm or sudden violence sets you to fight,
      flee or freeze, and going against that marks a Condition.
    modifiers:
      - {adv: 1, when: {move: [Defy Danger, Pull Strings]}, ask: Heading off violence}
    actions:
      - name: Keep the peace
        text: For a roll to head off violence. Defy Danger and Pull Strings ask by themselves.
        gain: {boost: {adv: 1, when: {unless: {using: Heading off violence}}}}
      - name: Witness violence
        when: {unless: {has: Instinct}}
        gain:
          pick:
            of:
              - {name: Fight, gain: {boost: {name: Instinct, note: Fight., until: scene}}}
              - {name: Flee, gain: {boost: {name: Instinct, note: Flee., until: scene}}}
              - {name: Freeze, gain: {boost: {name: Instinct, note: Freeze., until: scene}}}
      - {name: Go against my instinct, when: {has: Instinct}, gain: {mark: condition}}
    triggers:
      - name: Instincts
        at: damaged
        when: {unless: {has: Instinct}}
        per: scene
        gain:
          pick:
            of:
              - {name: Fight, gain: {boost: {name: Instinct, note: Fight., until: scene}}}
              - {name: Flee, gain: {boost: {name: Instinct, note: Flee., until: scene}}}
              - {name: Freeze, gain: {boost: {name: Instinct, note: Freeze., until: scene}}}

  - name: Folk Hero
    kind: struggle
    text: >-
      Commoners take you in. Defending them, a 10+ on Trade Blows can clear an ally's Condition as
      its pick. Turning them away marks one of yours.
    actions:
      - name: "Folk Hero: an ally clears"
        text: If you are defending commoners.
        at: pick
        when: {move: Trade Blows, band: hit}
        gain: {who: ally, clear: condition}
      - {name: Turn commoners away, gain: {mark: condition}}

  - name: Forbidden Romance
    kind: struggle
    text: >-
      Once a session, tell a PC of your beloved to clear as many Conditions as your Depth with that
      PC, and at least 1. Word of danger to your beloved marks one, and a second if you do not go.
    actions:
      - name: The Power of Love
        per: session
        gain:
          who: ally
          # The count is read from this PC's sheet, and the pick's one answer gives itself.
          pick:
            count: depth min 1
            repeat: true
            of:
              - {name: to listen, gain: {who: them, clear: condition}}
      - {name: Rush to my beloved, gain: {mark: condition}}
      - {name: Leave my beloved in danger, gain: {mark: [condition, condition]}}

  - name: Hunted
    kind: struggle
    text: >-
      You may mark Heat in place of a Condition. At 3 Heat, or at camp with any, roll +Heat and hope
      for a low one. In Downtime, 1 Treasure erases it.
    tracks:
      - {name: Heat, max: 3, instead: true}
    modifiers:
      - {bonus: Heat, when: {move: Reckoning}}
    actions:
      - {name: Erase my Heat, at: downtime, cost: {treasure: 1}, gain: {set: {Heat: 0}}}
    triggers:
      - {name: Too much Heat, at: track, when: {at_least: {Heat: 3}}, gain: {roll: Reckoning}}
      - {name: A trail to camp, at: camp, when: {at_least: {Heat: 1}}, gain: {roll: Reckoning}}
    moves:
      - name: Reckoning
        hint: +Heat; low is good
        when: {at_least: {Heat: 1}}
        text: See how near your hunters are. Your Heat is then erased.
        flat: true
        inverted: true
        xp: false
        gain: {set: {Heat: 0}}
        hit: They are upon you, and there are many.
        mixed: They are here, and have not seen you yet.
        miss: {text: They only just miss you., gain: {xp: 1}}

  - name: Indebted
    kind: struggle
    text: >-
      Debt can stand in for Treasure, or for each Wealth tier that you lack. After Downtime, roll
      +Debt and hope for a low one. A gift that your creditor prizes erases it.
    tracks:
      - {name: Debt, max: 5}
    modifiers:
      - {bonus: Debt, when: {move: Collectors}}
    actions:
      - name: Borrow 1 Treasure
        text: Only to spend at once.
        cost: {mark: Debt}
        gain: {treasure: 1}
      - name: Buy a tier higher
        text: Once for each tier above your Wealth. Take the item with /item add.
        cost: {mark: Debt}
      - {name: Please my creditor, gain: {set: {Debt: 0}}}
    triggers:
      - name: Word gets around
        at: downtime
        gain: {boost: {name: Collectors due, note: They call when Downtime ends., until: scene}}
      - name: Collectors call
        at: scene end
        when: {has: Collectors due}
        gain: {roll: Collectors, end: Collectors due}
    moves:
      - name: Collectors
        hint: +Debt; low is good
        when: {either: [{at_least: {Debt: 1}}, {has: Collectors due}]}
        text: After Downtime, see what your creditor's people want.
        flat: true
        inverted: true
        xp: false
        hit: They demand a great deal, and will use force.
        mixed:
          text: They ask for something small.
          pick:
            of:
              - Give it
              - {name: Refuse, cost: {mark: condition}}
        miss: {text: It is only a warning., gain: {xp: 1}}

  - name: Innocent
    kind: struggle
    text: >-
      Once a session, take as many picks as a PC who is comforted near you. Once a scene, rejecting
      what someone tells you marks a Condition.
    actions:
      - name: Wide-Eyed
        at: comfort
        whose: any pc
        when: {unless: {target: self}, at_least: {total: 1}}
        per: session
        gain: {comfort: total}
      - {name: Reject their words, per: scene, gain: {mark: condition}}

  - name: Loner
    kind: struggle
    text: >-
      In comfort, given or taken, showing that you care is one more yes, and hiding it is 1 XP. A
      Bond with you takes 1 more Depth each way.
    modifiers:
      - {aloof: true}
      - question: "Did the loner let on that they care?"
        when: {move: Comfort or Support}
    actions:
      - {name: "I kept my guard up: +1 XP", at: comfort, when: {using: "Was any answer a no?"}, gain: {xp: 1}}
      - name: "I let nobody in: +1 XP"
        at: comfort
        whose: ally
        when: {target: self, using: "Was any answer a no?"}
        gain: {xp: 1}

  - name: Lost Heritage
    kind: struggle
    text: >-
      On your people's trail, Unearth Secrets and Sneak Past have ADV. Once a session, studying a
      relic of theirs is 1 XP. What is broken or stolen of theirs marks a Condition.
    modifiers:
      - {adv: 1, when: {move: [Unearth Secrets, Sneak Past]}, ask: On my people's trail}
    actions:
      - {name: Study a relic, per: session, gain: {xp: 1}}
      - name: Open Wound
        text: You come on something that your people lost.
        gain: {mark: condition}

  - name: Ominous Dreams
    kind: struggle
    text: >-
      Camp gives you WIS in Wyrd, and only half of its healing. Each Wyrd that you spend rerolls one
      die of another PC's dire roll.
    by_hand: Wyrd is offered on a roll's worst result, so for a 7–9 or damage use /dice and /effect track.
    tracks:
      - {name: Wyrd, max: 3}
    modifiers:
      - {healing: half, when: {move: Make Camp}}
    actions:
      # A 10+ is only offered for a change where a low roll is the good one.
      - name: Reroll one die
        at: dice
        whose: ally
        when: {either: [{band: [miss, hit]}, {move: Face Death}]}
        cost: {spend: Wyrd}
        gain: {reroll: 1}
      - name: Reroll both
        at: dice
        whose: ally
        when: {either: [{band: [miss, hit]}, {move: Face Death}]}
        cost: {spend: {Wyrd: 2}}
        gain: {reroll: 2}
    triggers:
      - {name: Saw It Coming, at: camp, gain: {add: {Wyrd: WIS min 0}}}

  - name: Pariah
    kind: struggle
    text: >-
      An NPC who first sees what you are grows afraid. Defy Danger, Pull Strings and Trade Blows
      have ADV against those who fear you, and DIS against other NPCs.
    modifiers:
      - {adv: 1, when: {move: [Defy Danger, Pull Strings, Trade Blows]}, ask: They fear me}
      - {dis: 1, when: {move: [Pull Strings, Trade Blows], unless: {using: They fear me}}}
      - {dis: 1, when: {move: Defy Danger}, ask: Against an NPC who is unafraid}

  - name: Reformed
    kind: struggle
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

  - name: Renowned
    kind: struggle
    text: >-
      Each session opens with a tale about you. Live up to it for 1 Fame, or lose 1 and mark a
      Condition. In public or for the tale you may roll +Fame, which costs 1 on a 9 or less.
    tracks:
      - {name: Fame, start: 1, min: -1, max: 3}
    modifiers:
      - stat: Fame
        ask: "+Fame: in public, or for the tale"
        # Only where it could be the better roll.
        when:
          either:
            - {stat: STR, either: [{at_least: {Fame: STR+1}}, {active: exhausted}]}
            - {stat: DEX, either: [{at_least: {Fame: DEX+1}}, {active: frightened}]}
            - {stat: INT, either: [{at_least: {Fame: INT+1}}, {active: angry}]}
            - {stat: WIS, either: [{at_least: {Fame: WIS+1}}, {active: distracted}]}
            - {stat: CHA, either: [{at_least: {Fame: CHA+1}}, {active: insecure}]}
    triggers:
      - name: Rumors & Legends
        text: Open the session with a tale told of you. From 2 Fame, the GM may twist it.
        at: session start
      - name: The tale is judged
        at: session end
        gain:
          pick:
            of:
              - {name: I lived up to it, gain: {add: Fame}}
              # A pick that would change nothing is not offered, which would force the other.
              - {name: I kept my good name, when: {at_least: {Fame: 3}}}
              - {name: I fell short, gain: {spend: Fame, mark: condition}}
      - name: Larger Than Life
        at: rolled
        when:
          using: ["+Fame: in public, or for the tale"]
          at_most: {total: 9}
          unless: {stat: [STR, DEX, INT, WIS, CHA]}
        gain: {spend: Fame}

  - name: Secret Identity
    kind: struggle
    text: >-
      Once a session, spend a birthright to have its use for a while. Going by your true name
      restores one. Each new person who learns it may alert your enemies or advance a Threat.
    lists:
      - name: Birthrights
        options: [Old lore, Deep pockets, An heirloom, Strong allies, Rare magic]
        start: [Old lore, Deep pockets, An heirloom, Strong allies, Rare magic]
        count: 5
    actions:
      - {name: Scion, per: session, cost: {drop: Birthrights}}
      - {name: Go by my true name, gain: {take: Birthrights}}
      - name: Unmasked
        gain:
          pick:
            by: gm
            of:
              - Your enemies hear of it
              - {name: A Threat advances, gain: {threat: true}}
              - Nothing comes of it

  - name: Treasure Obsession
    kind: struggle
    text: >-
      Once a session, Spout Lore or Unearth Secrets gives a Lead and a question about your treasure.
      The fifth finds it. Comfort passes only between you and PCs who have promised to help.
    tracks:
      - {name: Leads, max: 5}
    actions:
      - name: On the Trail
        text: The GM owes you one answer about the treasure.
        at: rolled
        when: {move: [Spout Lore, Unearth Secrets]}
        per: session
        cost: {mark: Leads}
    triggers:
      - name: The last Lead
        text: The GM will tell you where the treasure lies.
        at: track
        when: {at_least: {Leads: 5}}

  - name: Vengeful
    kind: struggle
    text: >-
      Your Trade Blows damage has ADV against your archenemy and their people. Once a session on
      their trail, stay at 1 HP in place of Facing Death. Turning aside marks a Condition.
    modifiers:
      - {damage_adv: 1, when: {move: Trade Blows}, ask: Against my archenemy's side}
    actions:
      - name: Unwavering
        text: Only while you pursue your archenemy.
        at: helpless
        per: session
        gain: {revive: 1}
      - {name: Turn aside from vengeance, gain: {mark: condition}}
