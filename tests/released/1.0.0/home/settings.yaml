speed: instant
volume: 4
room_volume: 3
muted: false
full_screen: false
window: [800, 450]
reduced_motion: false
four_colour: true
large_indices: false
felt: red
back: red
hints: true
table_talk: true
ask_to_block: false
peek_toggle: false
peek_corner: false
taught: true
last_rules: /home/ann/.config/chase-the-ace/rules/friday.yaml
last_table: [{name: You, portrait: sam}, {name: Mabel, skill: expert, portrait: mabel}, {name: Uncle Bob, skill: regular, portrait: reg}]
