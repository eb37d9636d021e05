# In the manner of Pandemic: a full district spills over to its neighbours, once each.
format: 1
pack: cooperative
players: [2, 3, 4]

pieces:
  flame: {count: 24}

markers:
  burst: {is: flag, of: district}
  panic: {is: number, of: game}

tables:
  districts:
    row: district
    holds: [flame]
    capacity: 3
    fields: {neighbours: districts}
    rows:
      Docks: {neighbours: [Mills, Market]}
      Mills: {neighbours: [Docks, Market]}
      Market: {neighbours: [Docks, Mills, Heights]}
      Heights: {neighbours: [Market]}

phrases:
  ignite {district}: |
    require the district is not burst
    if the district is full:
      the district becomes burst
      set the panic to panic plus 1
      for each neighbours of the district:
        ignite it
    otherwise:
      place 1 flame on the district

kinds:
  alarm: {}

alarms:
  dock-fire:
    name: Dock Fire
    effect: |
      ignite Docks
      all districts become not burst
      end the game if the panic is at least 8
    examples:
      - check: [the number of flames on Docks is 1, the panic is 0]
      - name: two full districts set each other off only once
        setup: |
          place 3 flames on Docks
          place 3 flames on Mills
        check: [the panic is 2, the number of flames on Market is 2, Heights is empty]
