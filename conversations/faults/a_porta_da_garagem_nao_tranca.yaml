description: In Portuguese. One of two locks is jammed. The rest is still done, and the reply says which door is open.
tags: [faults, bulk, multilingual]
now: 2026-01-17 23:25:00
location: Coimbra
user: graca
tools: [../live/_home.yaml]
turns:
  - user: Já estou deitada. Tranca as portas que ainda estiverem destrancadas e apaga a luz da cozinha, se faz favor.
    calls:
      - {tool: list_rooms, optional: true, returns: {rooms: [{room_id: R-1, name: Cozinha, floor: 0, celsius: 18, light: "on"}, {room_id: R-4, name: Quarto, floor: 1, celsius: 19, light: "on"}]}}
      - {tool: list_doors, optional: true, returns: {doors: [{door: front, locked: true}, {door: back, locked: false}, {door: garage, locked: false}]}}
      - {tool: lock_door, args: {door: garage}, fault: {error: "E_JAMMED: the bolt did not extend. Check the door for an obstruction."}}
      - {tool: lock_door, args: {door: back}, returns: {door: back, locked: true}}
      - {tool: lock_door, args: {door: front}, optional: true, returns: {door: front, locked: true}}
      - {tool: switch_light, args: {room_id: R-1, state: "off"}, returns: {room_id: R-1, light: "off"}}
    reply: {mentions: [garagem, [não, erro, falhou, falha, encrav, emperr, preso, presa, obstru, problema, continua destrancada, ficou destrancada]]}
    assistant: >-
      Tranquei a porta das traseiras e apaguei a luz da cozinha. A da garagem não trancou: o trinco encravou, e convém ver
      se há algo a impedi-lo.
