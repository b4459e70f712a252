scoring: outcome
rules:
  find_rooms: {lookup: true}
turns:
  - user: Book a room for nine people at 2 pm.
    calls:
      - {tool: find_rooms, args: {people: 9}, returns: [Cellar]}
      - {tool: book_room, args: {room: Cellar, hour: 14}}
