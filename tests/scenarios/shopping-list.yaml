# Things are added, found, taken off and put back. Clearing is asked about first.
household: {person: {name: Margaret, timezone: Europe/London}}
start: 2027-01-04 14:00
steps:
  - say: add milk eggs and brown bread to my shopping list
    expect: [{event: list_changed, items: [milk, eggs, brown bread]}]
  - say: and tea bags
  - say: put milk on the list
  - say: take the bread off my list
    expect: [{event: list_changed, items: [milk, eggs, tea bags]}]
  - say: no cancel that
  - power_cut: 1h
  - say: what's on my shopping list
    expect: [{event: said, contains: "milk, eggs, brown bread and tea bags"}]
  - say: is there any butter on my list
  - say: don't add butter to my list
  - say: clear my shopping list
    never: [{event: list_changed}]
  - say: yes
    expect: [{event: list_changed, items: []}]
