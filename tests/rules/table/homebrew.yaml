effects:
  - name: Tireless
    modifiers:
      - {ignore: exhausted, when: {outdoors: true}}
  - name: Fury
    modifiers:
      - {damage: 1, when: {active: angry}}
  - name: Night Eyes
    modifiers:
      - {adv: 1, when: {time: night, stat: WIS}}
      - {dis: 1, armor: -1, when: {time: day, outdoors: true}}
  - name: Grit
    tracks:
      - {name: Scars, start: 1, max: 4, floor: true}
    actions:
      - name: Dig Deep
        cost: {mark: condition}
        gain: {adv: 1}
        per_session: 2
      - name: Bleed
        cost: {hp: 2, mark: Scars}
        gain: {unlock: condition, xp: 1}
      - name: Seethe
        cost: {mark: angry, lock: condition}
        gain: {hp: 3, clear: [Scars, insecure]}
  - name: Burning Blood
    tracks:
      - {name: Heat, max: 3, instead: true}
  - name: Haunting
    extra_mark: frightened
  - name: Spiral
    extra_mark: [angry, distracted, exhausted, frightened, insecure]
  - name: Twin Rings
    pass_marks: true

moves:
  - name: Read the Wind
    stat: WIS
    hit: You know what is coming.
    mixed: {text: "You know, at a price.", offers: mark}
    miss: It is here already.
