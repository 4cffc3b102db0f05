# Both PCs hold each move of their Bond, each with the other as partner.

effects:
  # Champions

  - name: One Vision
    kind: bond move
    group: Champions
    first: true
    text: You share a Cause. A session in which you did much for it is 1 XP each.
    lists:
      - {name: Cause}
    actions:
      - name: "We served our Cause: +1 XP"
        at: session end
        gain: {xp: 1}

  - name: Return the Favor
    kind: bond move
    group: Champions
    text: An NPC whom you help or save joins your Cause. You can call on each of them once.

  - name: You Cannot Kill an Idea
    kind: bond move
    group: Champions
    text: Once in the campaign each, survive a Blaze of Glory in a fight for your Cause.
    actions:
      - name: Blaze for the Cause, and live
        text: Tell your deed, which succeeds. You are still Helpless.
        at: helpless
        per: never

  - name: United We Stand
    kind: bond move
    group: Champions
    text: >-
      Once a session each, Aid the other in your Cause for free. Any Sense Motive can tell you
      whether someone is a believer.
    modifiers:
      - note: On any result, you may ask whether they share your Cause.
        when: {move: [Sense Motive, Sense Motive of a PC]}
    actions:
      - {name: "Free, for the Cause", at: aid, per: session}

  # Comrades in Arms

  - name: Back to Back
    kind: bond move
    group: Comrades in Arms
    first: true
    text: >-
      When you Aid your comrade's Trade Blows, you may do one of these: pay with 1 piercing damage,
      or lend them your damage in place of ADV.
    by_hand: Lent damage is one die. Deal any bonus that it has with /hp.
    modifiers:
      # One DIS cancels just the ADV that the Aid gave.
      - {dis: 1, when: {move: Trade Blows, aided: true}, ask: "Lent damage, not ADV"}
      - {damage: d4, when: {using: ["Lent damage, not ADV"]}, ask: My comrade's d4}
      - {damage: d6, when: {using: ["Lent damage, not ADV"]}, ask: My comrade's d6}
      - {damage: d8, when: {using: ["Lent damage, not ADV"]}, ask: My comrade's d8}
      - {damage: d10, when: {using: ["Lent damage, not ADV"]}, ask: My comrade's d10}
      - {damage: d12, when: {using: ["Lent damage, not ADV"]}, ask: My comrade's d12}
    actions:
      - {name: Back to Back, text: Only for their Trade Blows., at: aid, cost: {pierce: 1}}

  - name: Killer Combo
    kind: bond move
    group: Comrades in Arms
    text: With your comrade's Aid, a 12+ on Trade Blows gives a second pick.
    modifiers:
      - {picks: 1, when: {move: Trade Blows, aided: true, at_least: {total: 12}}}

  - name: Let It All Out
    kind: bond move
    group: Comrades in Arms
    text: Comfort your comrade by fighting them, and they take one more pick or 1 XP.
    actions:
      - name: We fought it out
        at: comfort
        when: {target: partner}
        gain:
          who: partner
          pick:
            of:
              - {name: One more comfort, gain: {comfort: 1}}
              - {name: +1 XP, gain: {xp: 1}}

  - name: Training Exercise
    kind: bond move
    group: Comrades in Arms
    text: At camp, agree on a Condition. Neither of you has its penalty until the next camp.
    actions:
      - name: Train together
        at: camp
        when: {unless: {has: Trained together}}
        gain:
          pick:
            of:
              - name: Angry
                when: {unless: {has: Trained together}}
                gain:
                  - {boost: {name: Trained together, ignore: angry, until: camp}}
                  - {who: partner, boost: {name: Trained together, ignore: angry, until: camp}}
              - name: Distracted
                when: {unless: {has: Trained together}}
                gain:
                  - {boost: {name: Trained together, ignore: distracted, until: camp}}
                  - {who: partner, boost: {name: Trained together, ignore: distracted, until: camp}}
              - name: Exhausted
                when: {unless: {has: Trained together}}
                gain:
                  - {boost: {name: Trained together, ignore: exhausted, until: camp}}
                  - {who: partner, boost: {name: Trained together, ignore: exhausted, until: camp}}
              - name: Frightened
                when: {unless: {has: Trained together}}
                gain:
                  - {boost: {name: Trained together, ignore: frightened, until: camp}}
                  - {who: partner, boost: {name: Trained together, ignore: frightened, until: camp}}
              - name: Insecure
                when: {unless: {has: Trained together}}
                gain:
                  - {boost: {name: Trained together, ignore: insecure, until: camp}}
                  - {who: partner, boost: {name: Trained together, ignore: insecure, until: camp}}

  # Enthusiasts

  - name: Joy of Discovery
    kind: bond move
    group: Enthusiasts
    first: true
    text: >-
      You share an Interest. Once a session, a discovery about it clears a Condition, and sharing
      that with your bondmate gives you one pick of comfort.
    lists:
      - {name: Interest}
    actions:
      - {name: Make a discovery, per: session, gain: {clear: condition}}
      - {name: Share the discovery, per: session, gain: {comfort: 1}}

  - name: Great Minds
    kind: bond move
    group: Enthusiasts
    text: >-
      In Spout Lore on your Interest, a yes for your bondmate is a yes for you, wherever they are.
      On a 12+ they may give the answer.
    modifiers:
      - note: If this is about your Interest, your bondmate may give the answer.
        when: {move: Spout Lore, at_least: {total: 12}}

  - name: Paired Project
    kind: bond move
    group: Enthusiasts
    text: >-
      In Downtime, start a project in your Interest, for which the GM sets 1 to 4 requirements, or
      ask one question about the one in hand. Finishing it is 1 Depth each way.
    actions:
      - name: Finish the project
        gain: [{depth: 1}, {who: partner, their_depth: 1}]

  - name: Specialists
    kind: bond move
    group: Enthusiasts
    text: Conditions do not weigh on a Defy Danger that is squarely about your Interest.
    modifiers:
      - {ignore: all, when: {move: Defy Danger}, ask: It is about our Interest}

  # Student & Teacher

  - name: Words of Wisdom
    kind: bond move
    group: Student & Teacher
    first: true
    text: >-
      Once a session the Teacher advises. The Student accepts, for ADV on a first try, or refuses,
      and clears a Condition while the Teacher marks one. Once it is done, the Student has 1 XP and
      the Teacher clears one.
    lists:
      - {name: Role, options: [Student, Teacher]}
    tracks:
      - {name: Advice, max: 9}
    actions:
      - name: Give advice
        when: {picked: Teacher}
        per: session
        gain:
          who: partner
          add: Advice
          pick:
            of:
              - name: Accept the advice
                gain: {boost: {adv: 1, ask: Following my Teacher's advice}}
              - name: Reject the advice
                gain: [{who: them, mark: condition}, {clear: condition}]
      - name: Achieve what was advised
        when: {picked: Student}
        cost: {spend: Advice}
        gain: [{xp: 1}, {who: partner, clear: condition}]

  - name: Heroic Sacrifice
    kind: bond move
    group: Student & Teacher
    text: >-
      From anywhere, the Teacher may Face Death for the Student, and clears a Condition. A Teacher
      who dies leaves guidance that is worth XP.
    actions:
      - name: Take the Student's place
        at: helpless
        whose: partner
        when: {picked: Teacher}
        gain: [{who: partner, revive: 1}, {clear: condition}, {fate: helpless}]
    triggers:
      - name: Last words
        at: death
        when: {picked: Teacher}
        gain: {who: partner, grant: Final Guidance}

  # An entry of its own, as it outlasts the Bond.
  - name: Final Guidance
    text: Until you meet your Teacher again, a session in which you heeded their last words is 1 XP.
    actions:
      - {name: "I heeded my Teacher: +1 XP", at: session end, gain: {xp: 1}}
      - {name: Meet my Teacher again, gain: {lose: Final Guidance}}

  - name: Just Like We Practiced
    kind: bond move
    group: Student & Teacher
    text: Each of you has one free Aid a session for the other.
    actions:
      - {name: "Free, as practiced", at: aid, per: session}

  - name: The Sincerest Form of Flattery
    kind: bond move
    group: Student & Teacher
    text: >-
      Any Sense Motive gives the Teacher one more question, for the Student. For a Condition, the
      Student borrows any move that the Teacher has, until the scene ends.
    by_hand: Take the borrowed move with /effect add, and remove it when the scene ends.
    modifiers:
      - note: You may also ask your Student one question.
        when: {move: [Sense Motive, Sense Motive of a PC], picked: Teacher}
    actions:
      - name: Imitate my Teacher
        text: Take one of their moves with /effect add, until the scene ends.
        when: {picked: Student}
        cost: {mark: condition}

  # Rivals

  - name: Always a Competition
    kind: bond move
    group: Rivals
    first: true
    text: >-
      A feat that your rival grants wins you the Upper Hand. If they will not, take ADV or pay 1
      Depth for it. Whoever holds it as the session ends has 1 XP.
    tracks:
      - {name: Upper Hand, max: 1, reset: session}
    actions:
      - name: Pull off a feat
        gain:
          pick:
            of:
              - {name: My rival agrees, gain: {add: Upper Hand}}
              - {name: "They do not: ADV", gain: {adv: 1}}
              - {name: "They do not: seize it", cost: {depth: 1}, gain: {add: Upper Hand}}
              - Let it go
      # Only the entry with the track hears it move, so Try to Keep Up is offered from here.
      - name: Taunt my rival
        at: track
        when: {has: Try to Keep Up, at_least: {Upper Hand: 1}}
        cost: {clear: condition}
        gain: {who: partner, adv: 1}
    triggers:
      - name: One up
        at: track
        when: {at_least: {Upper Hand: 1}}
        gain: {who: partner, set: {Upper Hand: 0}}
      - {name: Ahead at the end, at: session end, when: {at_least: {Upper Hand: 1}}, gain: {xp: 1}}

  - name: I Can Do That
    kind: bond move
    group: Rivals
    text: >-
      Aid your rival by copying them, and roll your own stat in place of their ADV. If yours is
      higher they may use it, and the Upper Hand is yours.
    by_hand: The helper rolls with /dice. If that result is used, play out its band yourselves.
    modifiers:
      # One DIS cancels just the ADV that the Aid gave.
      - {dis: 1, when: {aided: true}, ask: "My rival rolls too, no ADV"}
    actions:
      - {name: My roll was higher, gain: {add: Upper Hand}}

  - name: Still Counts as One
    kind: bond move
    group: Rivals
    text: Once a session, own that your rival outdid themselves, and they take one pick of comfort.
    actions:
      - {name: Admit they did well, per: session, gain: {who: partner, comfort: 1}}

  - name: Try to Keep Up
    kind: bond move
    group: Rivals
    text: >-
      On winning the Upper Hand you may taunt. You clear a Condition, and your rival has ADV next.

  # Romantic Partners

  - name: Always on My Mind
    kind: bond move
    group: Romantic Partners
    first: true
    text: Once a session each, think of your lover for ADV on a roll.
    tracks:
      - {name: Daydreams, max: 1, reset: session}
    actions:
      - {name: Always on My Mind, cost: {mark: Daydreams}, gain: {adv: 1}}

  - name: Handfasting
    kind: bond move
    group: Romantic Partners
    text: >-
      Pledged for life, you have as many uses of Always on My Mind as your Depth, and at least 1.
    modifiers:
      - {more: {Daydreams: depth-1 min 0}}

  - name: Let Me Tell You All About Them
    kind: bond move
    group: Romantic Partners
    text: Gush about your lover to an NPC, and Pull Strings with your Depth in place of CHA.
    modifiers:
      - {stat: depth, when: {move: Pull Strings}, ask: Gushing about my lover}

  - name: Together Forever
    kind: bond move
    group: Romantic Partners
    text: >-
      If one of you dies, the GM names a way to bring them back. The other has this session and
      one more to do it, or dies too.
    triggers:
      - {name: The vigil begins, at: death, gain: {who: partner, grant: Lover's Vigil}}

  # An entry of its own, as retiring the dead lover ends the Bond.
  - name: Lover's Vigil
    text: From Together Forever. If two sessions end with your lover still dead, you die too.
    tracks:
      - {name: Vigil, max: 2}
    triggers:
      - {name: The vigil wears on, at: session end, gain: {add: Vigil}}
    actions:
      - {name: My lover lives again, gain: {lose: Lover's Vigil}}
      - name: Join my lover
        text: Time has run out, and you die.
        at: [session end, any]
        when: {at_least: {Vigil: 2}}
        gain: [{fate: dead}, {lose: Lover's Vigil}]

  # Siblings

  - name: Look Out For Each Other
    kind: bond move
    group: Siblings
    first: true
    text: Where the story allows, you may take a mark or a hit that was meant for your sibling.
    pass_marks: true
    actions:
      - {name: Take the hit, at: hit, whose: partner, gain: {soften: take over}}

  - name: I Carry Your Heart with Me
    kind: bond move
    group: Siblings
    text: A sibling who dies leaves you one advanced move of their choice, which outlasts the Bond.
    by_hand: Take the move with /effect add.

  - name: Push Your Buttons
    kind: bond move
    group: Siblings
    text: >-
      When your sibling talks you into something, give in and clear a Condition, or refuse and mark
      one.
    actions:
      - {name: Give in to my sibling, gain: {clear: condition}}
      - {name: Refuse my sibling, gain: {mark: condition}}

  - name: Shared Past
    kind: bond move
    group: Siblings
    text: Comfort or Support between you has one more question, about good times together.
    modifiers:
      - question: "Did you recall good times as siblings?"
        when: {move: Comfort or Support}
