"""What a room takes from its guests. `docs/rooms.md` states these."""

PLAYERS = 500
PAGES_OF_A_PLAYER = 5  # a further one closes the oldest
MESSAGE_BYTES = 256 * 1024
MESSAGES_A_SECOND = 50  # from one page; more are read later, so none is lost
MOVES_OF_A_PLAYER = 50_000
SQUARES_TO_A_MOVE = 20  # a move over many squares counts once more for each so many
UNSENT_BYTES = 16 * 1024 * 1024  # a page that is further behind is cut off, and joins again
NAMELESS_SOCKETS = 500
SECONDS_TO_JOIN = 10
