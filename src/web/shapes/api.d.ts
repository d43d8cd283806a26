// Generated from the OpenAPI document by `npm run api-types`. Do not edit.

declare namespace Api {
  type Account = {
    member: string;
    name: string;
    owes: Amount | null;
    currency: string | null;
    /** Only beside a debt. */
    how_to_pay: string | null;
  };

  /** What the history says was done to a booking. */
  type Action =
    | "booked"
    | "queued"
    | "seated"
    | "moved"
    | "unseated"
    | "transferred"
    | "cancelled"
    | "amended"
    | "restored"
    | "checked";

  /** The new address is mailed a code, and takes the old one's place when that is used. */
  type AddressChange = {
    /** An empty one clears it at once. */
    email: string;
    password: string;
  };
  type AddressCode = { code: string };
  type Admission = {
    vehicle?: string | null;
    /** The first free one unless given. It may be a kept seat. */
    seat?: string | null;
    /** All of its party who are waiting. */
    party?: boolean | null;
    replace?: Replacing | null;
    /** The trip's, as last seen; 409 if it has changed. */
    revision?: number | null;
  };

  /** What is absent stays as it is. An empty stop is the departure, and an empty note is cleared. */
  type Amendment = {
    stop?: string | null;
    note?: string | null;
    /** All who were booked with it too. */
    party?: boolean | null;
    /** The trip's, as last seen; 409 if it has changed. */
    revision?: number | null;
  };

  /** Decimal text with all of the currency's decimals, like `12.50`. */
  type Amount = string;
  type Announced = AnnouncementDetails & {
    /** You said the same to the same people a moment ago, so nobody is told again. */
    repeated: boolean;
  };
  type Announcement = {
    id: AnnouncementId;
    at: string;
    by: string;
    by_name: string;
    kind: AnnouncementKind;
    trip: TripId | null;
    text: Message;
  };
  type AnnouncementDetails = Announcement & { share: Sharing; reach: Reach | null };
  type AnnouncementId = number;

  /** All but `passengers` go to the whole club. */
  type AnnouncementKind = "club" | "passengers" | "new_trip" | "opening";

  /** Lets a trip's organisers see its passengers' phones. */
  type Approval = {
    /** False withdraws it. */
    approved: boolean;
  };
  type Backup = {
    /** The copy's name within its folder. */
    file: string;
    bytes: number;
    at: string;
    /** Whether it is a dated copy that an admin asked the server for. */
    manual: boolean;
  };
  type BackupFailure = {
    /** The first of the failed tries since the server started. */
    since: string;
    /** The last of them. */
    at: string;
    message: Message;
  };
  type BackupStatus = {
    /** Whether the server takes a backup every day. */
    daily: boolean;
    failure: BackupFailure | null;
  };
  type Balance = {
    member: string;
    name: string;
    /** Negative when the club owes them. */
    owes: Amount;
    currency: string;
  };

  /** One revision of a board. */
  type Board = {
    name: string;
    /** `None` for a board that is only in a file. */
    revision: number | null;
    rows: number;
    columns: number;
    text: string;
    /** The length of its track. */
    squares: number;
    /** `None` for the built-in board. */
    importer: string | null;
  };
  type BoardAnalysis = GooseAnalysis & {
    name: string;
    revision: number | null;
    warnings: Message[];
  };

  /** Both count from 1, and row 1 is at the bottom. */
  type BoardPosition = { row: number; column: number };
  type BoardRevision = {
    revision: number;
    /** `None`, like the author, for the built-in board. */
    at: string | null;
    author: string | null;
    change: Message;
    text: string;
  };

  /** The name of the file that a text came from, for the board's log. No such file is opened. */
  type BoardSource =
    | {
        /** The board's own file. */
        reloaded: string;
      }
    | {
        /** A backup. */
        restored: string;
      };
  type Booking = {
    id: BookingId;
    trip: TripId;
    vehicle: string | null;
    seat: string | null;
    passenger: string;
    booked_by: string;
    status: BookingStatus;
    /** The passenger's ID, unless a guest. */
    member: string | null;
    /** In the waiting list, from 1. */
    place: number | null;
    /** The first booking of the same request. */
    party: BookingId;
    at: string | null;
    from: string | null;
    to: string | null;
    booked_at: string;
    /** Whether the caller may cancel, move or replace it. */
    can_manage: boolean;
    warning: Message | null;
    /** Only in a list with history. */
    history: HistoryLine[] | null;
    trip_revision: number;
    /** Its trip is under way. */
    under_way: boolean;
    replaced: Replaced | null;
    /** Another member has the passenger's name, so show their ID beside it. */
    namesake: boolean;
    /** Only in a manifest, for those who may see it. */
    phone: string | null;
    /** Its trip's. */
    title: string | null;
    /** Where the passenger gets on, unless at the departure. */
    stop: string | null;
    /** When the passenger gets on. */
    stop_at: string | null;
    /** Only for those who manage the booking. */
    note: string | null;
    fare: Amount | null;
    charged: Amount | null;
    currency: string | null;
    payer: string | null;
    /** `false` is absent, and `null` not counted. */
    boarded: boolean | null;
    /** The same, before the journey home. */
    returned: boolean | null;
  };

  /** A booking after a request, and all that the request did, this booking included. */
  type BookingChange = Booking & {
    changes: Change[];
    /** What would have been asked first, of someone who could answer. */
    warnings?: Message[];
  };
  type BookingId = number;
  type BookingStatus = "booked" | "waiting" | "cancelled";

  /** As in a booking. A rush sends one for each seat to each phone, so it is kept small. */
  type BookingUpdate = {
    id: BookingId;
    status: BookingStatus;
    passenger: string;
    party: BookingId;
    booked_by: string;
    member: string | null;
    vehicle: string | null;
    seat: string | null;
    place: number | null;
    stop: string | null;
    boarded: boolean | null;
    namesake: boolean | null;
  };

  /** Where the present stands between `opens` and `closes`. */
  type BookingWindow = "not_yet_open" | "open" | "closed";
  type Calendar = { club: string | null; events: CalendarEvent[] };
  type CalendarEvent = {
    trip: Trip;
    /** The same for the trip's whole life. */
    uid: string;
    /** Never goes down. */
    sequence: number;
    changed_at: string;
    stop: Stop | null;
  };

  /** Ordered by rank, then suit. It prints and serialises as its code: `10H`. */
  type Card = string;
  type CashEntry = {
    id: EntryId;
    at: string;
    /** Who made it or caused it, unless the program itself did. */
    by: string | null;
    member: string;
    name: string;
    kind: EntryKind;
    /** What it adds to their debt, so a payment is negative. */
    amount: Amount;
    balance: Amount | null;
    currency: string;
    trip: TripId | null;
    booking: BookingId | null;
    reverses: EntryId | null;
    reversed_by: EntryId | null;
    note: string | null;
    text: Message;
    can_reverse: boolean;
  };
  type Champion = {
    /** A game's name, `club` or `matches`. */
    game: string;
    member: string;
    name: string;
    score: number;
  };

  /** Something that a request did to a booking. */
  type Change = {
    action: Action;
    text: string;
    /** As it stands after the whole request. */
    booking: Booking;
  };
  type ChangedGame = { id: GameId };

  /** For the trip's organisers, and the owner of the passenger's vehicle. */
  type CheckIn = {
    /** `false` is absent, and `null` takes the tick back. */
    present: boolean | null;
    leg?: Leg | null;
  };
  type ChosenLanguages = { member: Language | null; club: Language | null };

  /** Scripts match on these names, so a code is never renamed. */
  type Code =
    | "usage"
    | "invalid_input"
    | "limit_exceeded"
    | "not_found"
    | "ambiguous"
    | "already_exists"
    | "conflict"
    | "stale"
    | "other_member"
    | "key_reused"
    | "needs_confirmation"
    | "declined"
    | "login_required"
    | "wrong_password"
    | "too_many_attempts"
    | "forbidden"
    | "seat_taken"
    | "trip_full"
    | "booking_closed"
    | "too_many_seats"
    | "unreadable_move"
    | "illegal_move"
    | "stale_turn"
    | "not_your_turn"
    | "game_over"
    | "database_locked"
    | "database_read_only"
    | "database_corrupt"
    | "database_newer"
    | "database_foreign"
    | "database_gone"
    | "disk_full"
    | "io"
    | "closed_pipe"
    | "end_of_input"
    | "interrupted"
    | "busy"
    | "unreachable"
    | "server_foreign"
    | "server_older"
    | "internal";

  /** The club keeps no code, so whoever was given them sends them back. */
  type CodeList = { codes: IssuedCode[] };

  /** Makes a column a field. With neither `heading` nor `column`, no column is that field. */
  type ColumnChoice = {
    field: RosterField;
    /** The column's heading or, if none has that, its letters. */
    heading?: string | null;
    /** The column's letters, such as `B`. */
    column?: string | null;
  };
  type Consent = {
    /** A ranked game then counts as resigned, and goes on as practice. */
    confirm?: boolean;
    /** The game's `turn` as you last saw it. */
    turn?: number | null;
    /** The game's `revision` as you last saw it. */
    revision?: number | null;
  };

  /** The copy is the caller's own, and starts with one revision and no file. */
  type CopyBoard = { new_name: string };
  type Credentials = {
    /** Or an email address or a name that belongs to just one member with a password. */
    id: string;
    /** With `code`, the new password. */
    password: string;
    /** A reset code, from an admin or by mail. */
    code?: string | null;
    /** Refuse a new password that is easy to guess. Otherwise the reply warns of it. */
    refuse_guessable?: boolean;
  };

  /** How the caller stands with one of today's deals. */
  type DailyDeal = {
    game: GameName;
    day: string;
    id: GameId | null;
    status: GameStatus | null;
    /** The days in a row up to today, or until they take this deal, up to yesterday. */
    streak: number;
  };

  /** How a date such as `03/04/1950` is meant. */
  type DateOrder = "dmy" | "mdy" | "ymd";
  type Dealing = "block" | "alternate";
  type Dependant = { id: string; name: string; fare: Amount | null };

  /** What an edit can change. */
  type Detail = "name" | "email" | "phone" | "born" | "guardians" | "language";
  type DetailChange = { detail: Detail; old: string | null; new: string };

  /** The way that a tile slides. The gap goes the other way. */
  type Direction = "up" | "down" | "left" | "right";

  /** There is no way to say "all", which could take one that came after the list was shown. */
  type Dismissal = {
    ids?: number[];
    /** This one, and all before it. */
    through?: number | null;
  };

  /** The reply that has nothing to say. */
  type Done = Record<string, unknown>;

  /** With `cash` or `undoes` it is about money, and else it is a tick. */
  type DoorAct = {
    /** Random, and up to 64 bytes. What the caller has had saved under it is never done again. */
    key: string;
    trip: TripId;
    booking: BookingId;
    leg?: Leg | null;
    /** `false` is absent, and `null` takes the tick back. */
    present?: boolean | null;
    /** What the phone showed before. Only `present: true` overrules a tick that it had not seen. */
    seen?: boolean | null;
    /** What was taken from the booking's payer. */
    cash?: string | null;
    /** The key of cash that was recorded by mistake. */
    undoes?: string | null;
  };

  /** Each act stands or falls by itself, in their order. */
  type DoorActs = { acts: DoorAct[] };
  type DoorLine = {
    booking: BookingId;
    status: BookingStatus;
    vehicle: string | null;
    seat: string | null;
    passenger: string;
    member: string | null;
    namesake: boolean;
    /** Unless they get on at the departure. */
    stop: string | null;
    note: string | null;
    boarded: boolean | null;
    returned: boolean | null;
    phone: string | null;
    /** Whose phone that is, unless their own. */
    phone_of: string | null;
    /** Only if the caller `can_take_cash`. */
    payer: string | null;
  };
  type DoorList = {
    trip: Trip;
    /** The numbers of those whose door the caller may keep. */
    vehicles: string[];
    /** By vehicle, stop and seat. One who has lost their seat is listed if they were ticked. */
    passengers: DoorLine[];
    /** Of its payers, if the caller `can_take_cash`. */
    balances: Balance[];
  };
  type DoorOutcome = {
    key: string;
    /** Now or before. */
    saved: boolean;
    problem: Message | null;
    /** The booking's counts afterwards. */
    boarded: boolean | null;
    returned: boolean | null;
    owes: Amount | null;
  };

  /** A vehicle's number that could stand for a trip under way as well as for its next. */
  type Doubt = {
    /** The latest few, with the very latest last. */
    under_way: TripId[];
    next: TripId;
    /** It names them all. */
    text: Message;
  };

  /** Its passengers take the trip's free seats, or go to the front of the waiting list. */
  type DropRequest = {
    vehicle: string;
    /** These three are as in a swap. */
    plan?: string | null;
    split?: boolean | null;
    at_once?: boolean | null;
  };
  type EditedBoard = Board & {
    /** False if the edit left it as it was, which makes no revision. */
    changed: boolean;
  };
  type EndedLogins = { ended: number };
  type EntryId = number;
  type EntryKind = "charge" | "release" | "waiver" | "payment" | "refund" | "reversal";

  /** It cannot be undone. Backups still hold the member. */
  type EraseMember = {
    /** The member's, as last seen; 409 if it differs, since an erased ID can be taken again. */
    joined_at?: string | null;
  };

  /** It names nobody, since it is kept for a repeat. */
  type Erasure = {
    /** The ID under which their games and seats now count. */
    id: string;
    name: string;
    /** How many bookings were cancelled, or given a freed seat. */
    bookings_changed: number;
    games_resigned: number;
    /** How many vehicles passed to an admin. */
    vehicles_passed_on: number;
    /** Whether the bytes of the club's file and its log are clean already. */
    scrubbed: boolean;
    /** A balance that is left, and what still holds them. */
    warnings: Message[];
  };

  /** An error in words, as JSON gives it. */
  type Error = {
    code: Code;
    /** What is wrong, as a sentence. */
    message: string;
    /** What to do about it. */
    hint: string | null;
    /** For a question: what to send back, with the same request, to answer it. */
    answers?: string[];
  };
  type Failure = { error: Error };

  /** A guest or a child with no fare of their own pays the member's. */
  type Fares = {
    member: Amount | null;
    guest: Amount | null;
    child: Amount | null;
    currency: string;
    /** A member is a child while under it. */
    child_age: number;
  };
  type FeedLink = { url: string; warning: Message | null };

  /** Asking again gives the same address. */
  type FeedWanted = {
    /** Give another, and end the one before. */
    replace?: boolean;
    /** Where you reached the club. It stands in for the setting `public-url`. */
    reached_at?: string | null;
  };

  /** The reply is the same whether or not anyone is mailed. */
  type Forgotten = {
    /** An email address, an ID or a name. */
    id: string;
  };
  type Game = GameSummary & {
    /** Rises with every move, undo, answer and resignation, so unlike `turn` it never comes round again. */
    revision: number;
    state: GameState;
    /** What the moves of this request did. */
    steps: Step[];
    /** The moves of this request that came after the game's end or a reshuffle. */
    unplayed: string[];
    /** The lines of a board file that the command line skipped. */
    warnings: string[];
    /** Whether the caller has a seat in it, and so may then start another that is like it. */
    is_yours: boolean;
    /** This and what follows are about the game as it stands, whatever turn `state` shows. */
    can_move: boolean;
    can_hint: boolean;
    can_undo: boolean;
    can_resign: boolean;
    /** Whether a hint or an undo needs `confirm`, since it gives a ranked game up. */
    help_needs_confirming: boolean;
    /** Null where they are too many to list. */
    legal_moves: string[] | null;
    /** Whether the caller may void its result. */
    can_void: boolean;
    can_accept: boolean;
    can_decline: boolean;
    /** Of the caller's own daily deal, once it is over: its result, and nothing of the deal. */
    share: string | null;
  };
  type GameId = number;
  type GameName = "mastermind" | "goose" | "poker" | "puzzle";
  type GameRequest = {
    game: "mastermind" | "goose" | "poker" | "puzzle";
    seed?: string | null;
    /** An earlier game of yours, whose players, board and rules are kept. If it began as practice, so does this one. After a match it is the rematch. */
    like?: number | null;
    /** Makes it a match against these members: IDs or whole names, as a list or with commas between them. */
    invite?: (string | null) | string[];
    /** Today's deal, which every member gets. Asking again gives the same game. */
    daily?: boolean | null;
    /** Mastermind: Choose the secret, such as RGBY (practice) */
    secret?: string | null;
    /** Mastermind: No colour appears twice in the secret (practice) */
    no_repeats?: boolean | null;
    /** Mastermind: Show the secret from the start (practice) */
    show_secret?: boolean | null;
    /** Game of the Goose: Play on a saved board [default: classic, the only one that is ranked] */
    board?: string | null;
    /** Game of the Goose: Players 2 to 4, as members' IDs or guests' names; the house plays the rest */
    players?: string | null;
    /** 24-puzzle: Choose the board: 25 numbers, row by row, with 0 for the gap (practice) */
    tiles?: string | null;
  };
  type GameStanding = Standing & { game: string };

  /** What a player may see of a game. */
  type GameState = MastermindState | GooseState | PokerState | PuzzleState;
  type GameStatus = "open" | "won" | "lost" | "drawn" | "resigned";
  type GameSummary = {
    id: GameId;
    game: GameName;
    status: GameStatus;
    ranked: boolean;
    score: number | null;
    /** The moves saved so far. */
    turn: number;
    owner: string;
    started_at: string;
    changed_at: string;
    /** Why an admin voided its result. */
    void_reason: string | null;
    counts_as: GameStatus | null;
    /** Its score in the tables: until it is over, or once it has taken help, what resigning gave. */
    counted_score: number | null;
    /** The ID of the member whose turn it is. */
    to_move: string | null;
    /** Whether it is a match that waits for the caller's move or answer. */
    your_turn: boolean;
    /** The day of a daily deal. */
    daily: string | null;
    match: Match | null;
  };

  /** A game's length is the round in which it ends. */
  type GooseAnalysis = {
    mean_rounds: number;
    standard_deviation: number;
    fewest_rounds: number;
    median_rounds: number;
    /** Nine games in ten are over by this round. */
    ninetieth_percentile: number;
    /** The chance that the last round is played and no pawn has stopped on the target. */
    never_finishes: number;
    target_reachable: boolean;
    /** From one end of the track to the other, in the direction that pawns set out. */
    squares: SquareStops[];
  };
  type GooseBoard = {
    name: string;
    /** Null for a board from a file. */
    revision: number | null;
    rows: number;
    columns: number;
    text: string;
  };
  type GooseEnd = "finish" | "out_of_dice";
  type GooseHint = {
    player: number;
    /** Whether the next turn is lost in jail, whatever the toss. */
    jailed: boolean;
    tosses: TossOutcome[];
    mean_points: number;
    finish_chance: number;
    jail_chance: number;
    /** `text`, for showing beside a board: it names rows and columns. */
    story: string;
  };
  type GoosePlayer = BoardPosition & {
    name: string;
    score: number;
    heading: Heading;
    /** How many turns are still to be lost. */
    jail_turns: number;
    /** Whether the pawn is the house's. */
    house: boolean;
  };
  type GooseState = {
    /** The round of the next turn; once the game is over, that of the last. */
    round: number;
    end: GooseEnd | null;
    winners: number[] | null;
    players: GoosePlayer[];
    next_player: number | null;
    board: GooseBoard;
    /** Who took the last turn. */
    last_player: number | null;
  };
  type GooseStep = BoardPosition & {
    round: number;
    player: number;
    toss: number;
    /** Whether the turn was lost in jail. */
    jailed: boolean;
    score: number;
    /** `told`, for showing beside a board: it names rows and columns, and leaves out the score. */
    story: string;
    /** The squares that each walk passes, as rows and columns. A long chain skips to its end. */
    walks: number[][][];
  };

  /** In the order in which a pawn on the start prefers them. */
  type Heading = "right" | "up" | "left" | "down";
  type HeldLogin = {
    /** Such as "Firefox on Android", by that program's own word. */
    device: Message;
    started_at: string;
    expires_at: string;
  };
  type HeldRevision = { board: string; revision: number; at: string };
  type Hello = {
    member: string;
    unread: number;
    /** The last event of the journal. All that comes after it will be told. */
    as_of: number;
  };

  /** Advice in words, with the game's own fields beside it. */
  type Hint = HintDetails & { text: string };
  type HintDetails = MastermindHint | GooseHint | PokerHint | PuzzleHint;
  type HistoryLine = { at: string; by: string; action: Action; detail: Message };
  type ImportBoard = {
    name: string;
    text: string;
    /** The name of the file that it came from, for its log. No such file is opened. */
    file_name: string;
  };
  type IssueResetCode = {
    /** `""` asks before an unused code is replaced; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
  };
  type IssuedCode = {
    id: string;
    name: string;
    code: string;
    /** The last second of its last day. */
    expires_at: string;
  };
  type Language = string;
  type LeaderboardInUse = {
    /** A game's name, `club` or `matches`. */
    game: string;
    daily: boolean;
  };
  type League = {
    /** The ID of its first tournament. */
    id: TournamentId;
    /** False for practice, which counts in no leaderboard. */
    ranked: boolean;
    /** Best first. Void tournaments are left out of the figures. */
    standings: LeagueStanding[];
    tournaments: Tournament[];
  };
  type LeagueStanding = {
    /** By tournaments won. */
    rank: number;
    member: string;
    name: string;
    won: number;
    drawn: number;
    lost: number;
    rounds_won: number;
  };
  type LeagueSummary = {
    id: TournamentId;
    game: TournamentGame;
    /** Of each tournament. */
    rounds: number;
    trump: Suit | null;
    ace_high: boolean;
    /** How many played. */
    members: number;
    ranked: boolean;
    run_by: string;
    played_at: string;
  };
  type Leg = "out" | "home";

  /** Not a reply: each field is a kind of event, with the JSON of its `data`. Later releases add kinds. */
  type LiveEvents = {
    /** Always the first. */
    hello: Hello;
    /** What every member may see of a change to a trip. */
    trip: TripUpdate;
    /** Something changed of which you see more than others do, so fetch it again. */
    own: Own;
    /** A match in which you have a seat has changed, so fetch it again. */
    game: ChangedGame;
    /** Your notices may have changed. */
    notices: NoticeCount;
    /** Your name, details or rights have changed. */
    me: Nothing;
    /** Too much has changed to tell, so fetch everything again. */
    reset: Nothing;
    /** The stream is alive. */
    ping: Nothing;
  };
  type LogEntry = {
    /** Rises with each event. */
    id: number;
    at: string;
    /** The ID of the member who did it. None for whoever owns the file, or the program itself. */
    by: string | null;
    by_name: string | null;
    /** Such as `booking_made` or `member_promoted`. Later releases add kinds. */
    kind: string;
    text: Message;
    trip: TripId | null;
  };
  type Login = { token: string; member: Member; warning: Message | null };
  type Mail = {
    id: MailId;
    at: string;
    member: string;
    name: string;
    kind: MailKind;
    subject: Message;
    trip: TripId | null;
    status: MailStatus;
    /** The status in words, with the cause of a failure. */
    outcome: Message;
    /** It was news, it has not got through, and they have not read its notice either. */
    unreached: boolean;
    /** Only if it has not got through: theirs, or else a guardian's, for those who may see it. */
    phone: string | null;
    /** This and `error` are only for those who may see the member's details. */
    address: string | null;
    error: string | null;
    attempts: number;
    sent_at: string | null;
    /** While it waits. */
    next_try: string | null;
  };

  /** `changes` is what others do to your seats and trips, and what your trips' organisers announce. */
  type MailChoice = "all" | "changes" | "none";
  type MailId = number;
  type MailKind =
    | "notice"
    | "trip_announcement"
    | "password"
    | "address"
    | "test"
    | "confirmation"
    | "reminder"
    | "announcement"
    | "match";
  type MailSettings = {
    member: string;
    name: string;
    /** Whether the club sends mail at all. */
    on: boolean;
    choice: MailChoice;
    address: string | null;
    /** The address that they asked for, until it is confirmed. */
    new_address: string | null;
  };
  type MailStatus =
    "waiting" | "sent" | "failed" | "no_address" | "declined" | "over_limit" | "stale";
  type MailWish = { choice: MailChoice };

  /** A trip's seats and its waiting list. */
  type Manifest = {
    club: string | null;
    trip: Trip;
    vehicles: VehicleSeats[];
    waiting: Booking[];
    /** The caller's, whom they may want to book. */
    dependants: Dependant[];
    /** Of a cancelled trip: those who were seated or waiting, if the caller managed their bookings. */
    called_off: Booking[];
    /** The seconds until booking opens, by the club's clock. */
    opens_in: number | null;
    /** The caller's own cars that are neither on it nor on offer, unless they organise it. */
    cars_to_offer: string[];
    own_fare: Amount | null;
    /** The last event of the journal that it holds. Live events up to that one are no news. */
    as_of: number;
    /** The seconds until the time alone changes it, as when booking closes. */
    changes_in: number | null;
  };
  type MastermindAnswer = {
    /** Right colour, right place. */
    sinks: number;
    /** Right colour, wrong place. */
    hits: number;
  };
  type MastermindHint = {
    guess: Pegs;
    /** How many secrets fit the answers so far. */
    candidates: number;
  };
  type MastermindState = {
    guesses: MastermindStep[];
    tries_left: number;
    secret: Pegs | null;
    no_repeats: boolean;
  };

  /** A guess with the answer that it got. */
  type MastermindStep = MastermindAnswer & { code: Pegs };
  type Match = {
    stage: Stage;
    /** When the invitation or the turn runs out. */
    due: string | null;
    /** The seat, from 1, whose `status` and `score` the game gives. */
    seat: number;
    /** The owner's comes first. */
    seats: MatchSeat[];
    rematch: GameId | null;
  };
  type MatchSeat = Outcome & { member: string; name: string };

  /** The details are `null` for all but that member, their guardians and the admins. */
  type Member = {
    id: string;
    name: string;
    admin: boolean;
    /** False for a dependant, or anyone else who has not used a code yet. */
    has_password: boolean;
    joined_at: string;
    email: string | null;
    phone: string | null;
    born: string | null;
    /** Their IDs. */
    guardians: string[] | null;
    language: Language | null;
  };

  /** A member after a request. */
  type MemberChange = Member & {
    changed: Detail[];
    /** What the request's maker may not expect. */
    warnings: Message[];
  };

  /** It leaves out only their secrets: the hashes of their password, logins and codes, and the keys in their links. */
  type MemberData = Member & {
    removed: boolean;
    has_unused_code: boolean;
    /** Their IDs. */
    dependants: string[];
    logins: HeldLogin[];
    /** Their own, and those that they made for others. */
    bookings: Booking[];
    notices: Notice[];
    /** Those that they made. */
    announcements?: Announcement[];
    mail_choice: MailChoice;
    mail?: Mail[];
    has_calendar_feed: boolean;
    statement?: CashEntry[];
    /** Those that they own. */
    vehicles: Vehicle[];
    /** Those that they organise, besides as an admin. */
    trips: Trip[];
    games: GameSummary[];
    tournaments: Tournament[];
    results: RankedResult[];
    board_revisions: HeldRevision[];
    /** What they did, and what was done to them. */
    log: LogEntry[];
  };

  /** What is absent stays as it is, and what is empty is cleared. */
  type MemberEdit = {
    name?: string | null;
    email?: string | null;
    phone?: string | null;
    /** Like `1950-04-23`. */
    born?: string | null;
    /** All of them, by ID or name. Only an admin may change them. */
    guardians?: string[] | null;
    /** Like `it`. */
    language?: string | null;
  };
  type MemberRecord = Member & {
    removed: boolean;
    /** Nothing is left that says who they were. */
    erased: boolean;
    club: Standing | null;
    standings: GameStanding[];
    matches: Standing | null;
    recent_games: GameSummary[];
  };
  type Message = string;
  type Move = string | number;
  type Moves = {
    /** The game's `turn` as you last saw it, or null to play at whatever turn it is. */
    turn: number | null;
    /** The game's `revision` as you last saw it. */
    revision?: number | null;
    moves: Move[];
    /** In a solo game: after each move the house takes its turns, as it always does in a match. */
    house?: boolean;
  };
  type NewAnnouncement = {
    text: string;
    trip?: TripId | null;
    /** Where you reached the club. It stands in for the setting `public-url`. */
    reached_at?: string | null;
  };

  /** Names a vehicle, a trip or both. With no passenger and no member, you ride. */
  type NewBooking = {
    vehicle?: string | null;
    trip?: TripId | null;
    /** `2B` or `2,2`; the first free one unless given. The rest of a party sits beside it. */
    seat?: string | null;
    /** Guests' names. */
    passengers?: string[] | null;
    /** The names of guests who pay a child's fare. */
    children?: string[] | null;
    /** Members' IDs or names. */
    members?: string[] | null;
    /** You and your dependants ride too, but for those who have a place on the trip already. */
    family?: boolean | null;
    /** Join the waiting list if there is no room. */
    wait?: boolean | null;
    replace?: Replacing | null;
    /** The name of the stop where they get on; the departure unless given. */
    stop?: string | null;
    /** For the organisers, such as a wheelchair. */
    note?: string | null;
    /** The trip's, as last seen; 409 if it has changed. */
    revision?: number | null;
    price?: Amount | null;
    /** `""` asks before booking someone twice or on two trips at once, splitting a party, or charging fares; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
  };

  /** Each is text, like `12.50`. One that is absent stays as it is, and an empty one is cleared. */
  type NewFares = { member?: string | null; guest?: string | null; child?: string | null };

  /** A goose game on a board that the club does not have. It is practice. */
  type NewGameOnBoard = {
    board: SentBoard;
    seed?: string | null;
    /** Players 2 to 4, as members' IDs or guests' names, with commas between them. */
    players?: string | null;
  };
  type NewLeague = NewTournament;
  type NewMember = {
    id: string;
    name: string;
    password: string;
    /** Needed unless the server and the visitor are on the same machine. */
    join_code?: string | null;
    /** From the link that the server prints while the club has no admin. */
    setup_token?: string | null;
    /** Refuse a new password that is easy to guess. Otherwise the reply warns of it. */
    refuse_guessable?: boolean;
  };

  /** An organiser accepts it by adding the car to the trip. */
  type NewOffer = {
    vehicle: string;
    /** Its owner takes the offer back, or an organiser turns it down. */
    withdraw?: boolean | null;
  };

  /** Its undated trips go with it. */
  type NewOwner = {
    /** The new owner's ID or name. */
    owner: string;
  };

  /** For admins, and with `trip` for that trip's organisers. */
  type NewPayment = {
    /** Their ID or name. */
    member: string;
    /** Text, like `12.50`. */
    amount: string;
    /** The club paid it to them. */
    refund?: boolean | null;
    trip?: TripId | null;
    note?: string | null;
    seen?: Amount | null;
  };
  type NewSeason = {
    name: string;
    /** Its first day: `2027-01-01`. */
    since: string;
    /** Its last day. */
    until: string;
  };
  type NewSeat = {
    seat: string;
    /** Another vehicle of the same trip. */
    vehicle?: string | null;
    replace?: Replacing | null;
    exchange?: Replacing | null;
    /** The booking's place as last seen, like `2B on B1`; 409 if it has moved. */
    seen?: string | null;
    trip?: TripId | null;
    /** That trip's revision as last seen. */
    revision?: number | null;
    /** `""` asks before a seat is given up whose fare would stay due; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
  };

  /** Like `06:45 Station`, or the same in two parts. */
  type NewStop = string | { at: string; name: string };

  /** A tournament takes `against`, and a league `members`. */
  type NewTournament = {
    /** `highest`, `lowest`, `equal` or `briscola`. */
    game: string;
    rounds: number;
    /** `block` unless it is `alternate`. */
    deal?: string | null;
    /** Briscola needs one. */
    trump?: string | null;
    ace_high?: boolean | null;
    seed?: string | null;
    /** A member's ID; the house unless given. */
    against?: string | null;
    members?: string[] | null;
  };
  type NewTrip = {
    vehicles: string[];
    /** Like `2027-05-01 08:30`, in the club's time zone unless it carries an offset. */
    at: string;
    from?: string | null;
    to?: string | null;
    /** Tell the club of it, and again when its booking opens; for admins. */
    announce?: boolean;
    /** `""` asks before passengers are taken over, or a vehicle is on two trips at once; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
    title?: string | null;
    /** Up to 4,000 characters, on several lines. */
    about?: string | null;
    /** All of the pick-ups after the departure. One that keeps its name keeps its passengers. */
    stops?: NewStop[] | null;
    /** The return. Here and in a stop, a time of day alone is on the day of the departure. */
    back?: string | null;
    opens?: string | null;
    closes?: string | null;
    most_seats?: SeatLimit | null;
    guests_from?: string | null;
    hold_for_queue?: boolean | null;
    fares?: NewFares | null;
    free_until?: string | null;
  };

  /** It comes with an undated trip, so that it can be booked at once. */
  type NewVehicle = {
    kind: VehicleKind;
    number: string;
    /** A bus has 5 and a taxi 1, unless given. */
    rows?: number | null;
    /** A bus has 4 and a taxi 1, unless given. */
    columns?: number | null;
    /** In place of those two: a floor like `xo_oo/oo_oo*5/ooooo`, or the name of a model. With none of the three, a car has 4 seats. */
    layout?: string | null;
  };

  /** They have no password until they use a code. */
  type Newcomer = {
    /** Made from the name, unless given. */
    id?: string | null;
    name: string;
    email?: string | null;
    phone?: string | null;
    /** Like `1950-04-23`. */
    born?: string | null;
    /** Their IDs or names. */
    guardians?: string[] | null;
    /** Like `it`. */
    language?: string | null;
    /** `""` asks before adding a namesake; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
  };
  type Nothing = Record<string, unknown>;
  type Notice = {
    at: string;
    text: Message;
    /** A later notice has a higher one. */
    id: number;
    /** Until its member dismisses it. */
    unread: boolean;
    /** It is unread, and tells of a seat or a trip that is still lost. */
    urgent: boolean;
    trip: TripId | null;
    announcement: AnnouncementId | null;
    game: GameId | null;
  };
  type NoticeCount = { unread: number };
  type Offer = { vehicle: string; seats: number; owner: string; owner_name: string };

  /** The admins organise every trip, and are listed only for another reason. */
  type Organiser = {
    id: string;
    name: string;
    /** They added the trip, or were added to its organisers. */
    named: boolean;
    /** The trip's buses and taxis that they own. */
    vehicles: string[];
    admin: boolean;
  };
  type OrganiserChange = {
    /** Members' IDs or names. */
    add?: string[];
    remove?: string[];
  };
  type Organisers = {
    organisers: Organiser[];
    /** Of those who were to be removed, and still organise it for another reason. */
    warnings: Message[];
  };

  /** How a game stands for one seat. */
  type Outcome = {
    presence: Presence;
    status: GameStatus;
    score: number | null;
    /** Among the members who played, from 1, once it is over. The house has none. */
    place: number | null;
  };
  type Own = { trip: TripId | null };
  type OwnColumns = {
    /** In these leaderboards: mastermind, poker, puzzle, matches. */
    wins?: number;
    /** In these leaderboards: mastermind. */
    mean_tries: number | null;
    /** In these leaderboards: goose. */
    best_score: number | null;
    /** In these leaderboards: poker, matches. */
    draws?: number;
    /** In these leaderboards: puzzle. */
    fewest_moves: number | null;
    /** In these leaderboards: tournament. */
    drawn?: number;
    /** In these leaderboards: tournament. */
    lost?: number;
    /** In these leaderboards: tournament. */
    rounds_won?: number;
    /** In the club table: the points earned in this game. */
    mastermind?: number;
    /** In the club table: the points earned in this game. */
    goose?: number;
    /** In the club table: the points earned in this game. */
    poker?: number;
    /** In the club table: the points earned in this game. */
    puzzle?: number;
    /** In the club table: the points earned in this game. */
    tournament?: number;
    /** In these leaderboards: matches. */
    losses?: number;
    /** In a daily deal's table: those of a win. */
    moves: number | null;
    /** In a daily deal's table: the days in a row played. */
    streak?: number;
  };
  type OwnLogin = HeldLogin & {
    id: string;
    /** Whether it is the one that asks. */
    current: boolean;
  };
  type Particulars = {
    title: string | null;
    about: string | null;
    /** The pick-ups after the departure, earliest first. */
    stops: Stop[];
    /** The return. */
    back: string | null;
    /** When booking opens. */
    opens: string | null;
    /** When booking closes. */
    closes: string | null;
    /** The places that one member may book, waiting ones included. */
    most_seats: number | null;
    /** Until then, only members can be booked. */
    guests_from: string | null;
    /** Freed seats are held for the party first in line, until it fits or booking closes. */
    hold_for_queue: boolean;
    fares: Fares | null;
    /** Until then a seat that is given up costs nothing; the departure, unless set. */
    free_until: string | null;
  };

  /** Ends every login of the member, and starts a new one. */
  type PasswordChange = {
    old_password: string;
    password: string;
    /** Refuse a new password that is easy to guess. Otherwise the reply warns of it. */
    refuse_guessable?: boolean;
  };

  /** For stopping before a new password is asked for in vain. A wrong one counts as a failed login. */
  type PasswordCheck = { password: string };

  /** A secret or a guess. */
  type Pegs = string;
  type PokerCall = "go" | "die";
  type PokerHint = PokerOdds & {
    /** The chips that GO brings on average. */
    go: number;
    /** The chips that DIE brings. */
    die: number;
    best: PokerCall;
  };

  /** Counts over every way to finish the player's hand and to deal the house's. */
  type PokerOdds = { wins: number; draws: number; losses: number };

  /** An onlooker at a match gets the first seat's, with no cards but those of a showdown. */
  type PokerState = {
    player: string;
    /** The deals made so far: 1 to 3, or 0 until a match begins. */
    deal: number;
    cards: Card[];
    /** Hidden until the showdown, and for good if there is none. */
    opponent_cards: Card[] | null;
    /** What the cards make so far: `7 pair`. */
    hand: string | null;
    opponent_hand: string | null;
    /** The chips that DIE would cost now. */
    die_costs: number | null;
    /** How the hand stood at this turn. */
    status: GameStatus;
    /** The deals that a hand has. A GO after the last is the showdown. */
    deals: number;
    /** The other member's name, or null for the house. */
    opponent: string | null;
    /** In a match that has begun: whether `player` speaks first after each deal. */
    speaks_first: boolean | null;
    /** The cards that each side holds, seen or not. */
    cards_held: number;
  };
  type PokerStep = {
    /** The cards that the call brought the player. */
    dealt: Card[];
    /** In a match: whose call it was, 1 or 2. */
    seat: number | null;
  };

  /** What has become of a member's part in a match. */
  type Presence =
    "invited" | "accepted" | "declined" | "unanswered" | "resigned" | "removed" | "timed_out";
  type PuzzleEvent = "row" | "reshuffle" | "win" | "loss";
  type PuzzleHint = {
    move: Direction;
    tile: number;
    /** The length of the solution that starts with this move, if no reshuffle comes between. */
    solution_length: number;
  };
  type PuzzleState = {
    /** Row by row, with 0 for the gap. */
    tiles: number[];
    moves: number;
    sorted_rows: number;
    score: number;
    /** The moves left until the next reshuffle; null if the game will end before another. */
    next_reshuffle_in: number | null;
    /** The moves left until the game is lost. */
    moves_left: number;
    /** `moves_left`, in an open game that has had its last reshuffle. */
    countdown: number | null;
  };
  type PuzzleStep = {
    tile: number;
    direction: Direction;
    /** The score after the move. */
    score: number;
    events: PuzzleEvent[];
    /** The rows that paid, from 1 at the top. */
    rows: number[];
  };

  /** What the tables count of a game or a tournament. It shows nothing of an open game's position. */
  type RankedResult = {
    /** Of the game, or of the tournament. */
    id: number;
    game: string;
    member: string;
    name: string;
    status: GameStatus;
    /** For an open game, what resigning would score. For a tournament, the rounds won. */
    score: number | null;
    /** Nothing for a tournament. */
    moves: number | null;
    /** Whether a hint, an undo or the end of a daily deal's day ended it here, and play went on as practice. */
    helped: boolean;
    /** Whether the game is still open, so that only its owner can see it. */
    in_play: boolean;
    started_at: string;
    /** Why an admin voided it. */
    void_reason: string | null;
    /** Whether the caller may look at the game or the tournament. */
    can_see: boolean;
    /** Whether the caller may void its result. */
    can_void: boolean;
  };

  /** Dependants who have no login are counted by their guardians. */
  type Reach = {
    told: number;
    /** They dismissed its notice, or a terminal showed it to them. */
    read: number;
    /** These three are of its mail. */
    sent: number;
    waiting: number;
    failed: number;
    /** They have not read it, and its mail has not gone to them and is not about to. */
    unreached: number;
  };

  /** An entry that was just made. */
  type Receipt = CashEntry & {
    /** What its member owes now: for its trip, if it has one. */
    owes: Amount;
  };
  type Removal = Member & {
    games_resigned: number;
    /** The numbers of the vehicles that passed to `heir`. */
    vehicles: string[];
    heir: string;
    changes: Change[];
  };

  /** Everyone gets back their seat, or their turn in line. */
  type Reopening = {
    /** The trip's, as last seen; 409 if it has changed. */
    revision?: number | null;
  };
  type Replaced = {
    id: BookingId;
    passenger: string;
    /** The passenger's ID, unless a guest. */
    member: string | null;
    booked_by: string;
    /** Says that it is cancelled. */
    text: Message;
  };

  /** Whoever holds the seat (`true`), or only the booking with this ID. */
  type Replacing = boolean | BookingId;
  type Resignation = {
    /** The game's `turn` as you last saw it. */
    turn?: number | null;
    /** The game's `revision` as you last saw it. */
    revision?: number | null;
  };

  /** The old revision comes back as a new one, so none is lost. */
  type RestoreRevision = { revision: number };
  type Retried = { waiting: number };

  /** Undoes a payment, a refund or a waiver. */
  type Reversal = { note?: string | null };
  type Rights = {
    /** And edit anyone, and set guardians. */
    add_members: boolean;
    /** To the whole club. */
    announce: boolean;
    approve_trips: boolean;
    erase_members: boolean;
    import_members: boolean;
    keep_cash_book: boolean;
    promote_members: boolean;
    remove_members: boolean;
    reset_passwords: boolean;
    run_leagues: boolean;
    see_backups: boolean;
    see_log: boolean;
    /** False in a club that sends none. */
    see_mail: boolean;
    see_settings: boolean;
    set_seasons: boolean;
  };
  type Role = { admin: boolean };

  /** Imports every row or, naming each bad one, none. */
  type Roster = {
    /** The bytes of a CSV file or a workbook, in base64. */
    file: string;
    /** Only say what would be done. */
    preview?: boolean;
    /** Also give a new code to each member in the roster who still has no password. */
    new_codes?: boolean;
    /** Also store the names and details that differ from the club's. */
    update?: boolean;
    /** A workbook's sheet, by name or number. */
    sheet?: string | null;
    /** A CSV file's encoding, such as `CP949`. */
    encoding?: string | null;
    columns?: ColumnChoice[];
    date_order?: DateOrder | null;
    /** Who the rows are that would be in doubt. */
    matches?: RowChoice[];
    /** A preview's `seen`. The import is refused if it would now do anything else. */
    seen?: string | null;
  };
  type RosterColumn = {
    /** Its letters, such as `B`. */
    column: string;
    /** Empty if it has none. */
    heading: string;
    field: RosterField;
    /** Its first filled cell. */
    example: string | null;
  };
  type RosterField =
    | "id"
    | "name"
    | "given"
    | "middle"
    | "family"
    | "email"
    | "phone"
    | "born"
    | "birth_year"
    | "birth_month"
    | "birth_day"
    | "guardians"
    | "none";

  /** How a file was read. */
  type RosterLayout = {
    /** All those of a workbook. */
    sheets: string[];
    sheet: string | null;
    /** Of a CSV file. */
    encoding: string | null;
    encoding_is_a_guess: boolean;
    header_row: number;
    columns: RosterColumn[];
  };
  type RosterPreview = RosterLayout & {
    problem: Message | null;
    date_order: DateOrder | null;
    date_doubt: Message | null;
    rows: RosterRow[];
    /** Send this with the import, so that it does only what was shown. */
    seen: string;
  };

  /** One row of a roster, and what the import does with it. */
  type RosterRow = {
    row: number;
    /** Empty if the row is doubtful or skipped. */
    id: string;
    name: string;
    status: RosterStatus;
    /** The name that the club had for this member, if the roster gives another. */
    name_in_club: string | null;
    /** A one-use code to set a password with. A preview has none. */
    code: string | null;
    expires_at: string | null;
    email: string | null;
    phone: string | null;
    born: string | null;
    /** Their IDs. */
    guardians: string[];
    /** Where the row differs from the club's record. */
    changes: DetailChange[];
    /** Whether those changes are stored. */
    updated: boolean;
    /** The members whom a doubtful row may mean. */
    candidates: Member[];
    warnings: Message[];
  };
  type RosterStatus = "new" | "member" | "new_code" | "removed" | "doubtful" | "skipped";

  /** Also says how the file was read, and does so even if it cannot be imported that way. */
  type RosterToPreview = Roster;
  type RowChoice = {
    row: number;
    /** The member whom the row means; none if it is someone new. */
    id?: string | null;
  };
  type Season = {
    name: string;
    since: string;
    until: string;
    status: SeasonStatus;
    /** Once it is over: whoever tops each of its tables with more than a newcomer's score. */
    champions: Champion[];
  };
  type SeasonStatus = "ahead" | "current" | "over";
  type Seat = {
    vehicle: string;
    seat: string;
    passenger: string | null;
    row: number;
    column: number;
    booking: BookingId | null;
    /** Whether the caller or a dependant of theirs rides here, or the caller booked it. */
    mine: boolean;
    trip: TripId;
    /** The passenger's ID, unless a guest. */
    member: string | null;
    /** Whether the caller may cancel, move or replace its booking. */
    can_manage: boolean;
    /** Another member has the passenger's name, so show their ID beside it. */
    namesake: boolean;
    /** For that passenger, their guardians, the admins, and the organisers of an approved trip. */
    phone: string | null;
    /** Only organisers give it out. */
    kept: boolean;
    /** How far from the left it stands, from 1. The gaps of a `layout` count. */
    position: number;
    party: BookingId | null;
    /** Where the passenger gets on, unless at the departure. */
    stop: string | null;
    /** Only for those who manage the booking. */
    note: string | null;
    /** `false` is absent, and `null` not counted. */
    boarded: boolean | null;
  };

  /** A number, or `""` for no limit. */
  type SeatLimit = number | string;

  /** A trip's `at`, `from` and `to` when they were shown. */
  type SeenJourney = {
    at?: string | null;
    from?: string | null;
    to?: string | null;
    particulars?: Particulars | null;
  };

  /** The current board of a board file, with the dice beside it. It has no `Debug`: dice are hidden. */
  type SentBoard = {
    /** What the game calls the board. */
    name: string;
    /** One board, as in a board file. */
    text: string;
    /** The text of four dice files. Without them the dice are random. */
    dice?: string[] | null;
  };
  type SetBoard = { text: string; from_file?: BoardSource | null };
  type SetSquare = {
    position: BoardPosition;
    /** `S`, `T`, `G`, `J`, `B`, `E`, or a whole number of thousands. */
    kind: string;
  };
  type Setting = {
    name: string;
    value: string | null;
    /** What a new time zone did to the trips ahead, or what else the setting needs. */
    notes?: Message[];
  };
  type SettingValue = {
    /** An empty one clears any but the time zone. */
    value: string;
    /** Stop with `needs_confirmation` at a time zone by whose clocks a trip ahead has left. */
    ask_first?: boolean;
  };
  type Sharing = {
    /** Its last line is the link. */
    text: Message;
    url: string;
    warning: Message | null;
  };
  type Slip = IssuedCode & {
    /** The member's, or else the club's, or else that of the request. */
    language: Language;
    /** The entrance, with the ID and the code filled in. */
    link: string;
    /** The link's QR code, as an SVG path to be stroked 1 wide. */
    qr_path: string;
    /** The side of the square around that path, with its margin. */
    qr_size: number;
  };
  type Slips = {
    club: string | null;
    /** The page on which a code is typed. */
    entrance: string;
    warning: Message | null;
    slips: Slip[];
  };

  /** The club keeps no code, so whoever was given them sends them back. */
  type SlipsWanted = {
    /** At most 100. */
    codes: IssuedCode[];
    /** Where you reached the club. It stands in for the setting `public-url`. */
    reached_at?: string | null;
  };

  /** Means for one game, of all four pawns. A turn lost in jail counts for nothing. */
  type SquareStops = BoardPosition & {
    kind: string;
    /** Walks that end here, also those after which a goose or back sends the pawn on. */
    stops: number;
    turns_ended: number;
  };
  type Stage = "inviting" | "playing" | "over" | "called_off";
  type Standing = OwnColumns & {
    rank: number;
    member: string;
    name: string;
    score: number | null;
    games: number;
  };

  /** What one move did, with the game's own fields beside these. */
  type Step = StepDetails & { turn: number; move: string; told: string };
  type StepDetails = MastermindStep | GooseStep | PokerStep | PuzzleStep;
  type Stop = { at: string; name: string };
  type Suit = "hearts" | "diamonds" | "clubs" | "spades";
  type Swap = TripChange & {
    /** Stands for who moves where. */
    plan: string;
    /** False for a preview. */
    done: boolean;
    /** In a preview: whether fewer might lose a seat with `split`. */
    splitting_may_help: boolean;
  };
  type SwapRequest = {
    old: string;
    new: string;
    /** From the preview: the swap is made if it still comes to the same. Without it or `at_once`, nothing is changed. */
    plan?: string | null;
    /** Seat each passenger alone, where a party would move or wait as one. */
    split?: boolean | null;
    /** Make the swap without a preview. */
    at_once?: boolean | null;
  };

  /** A trip's money. What is collected, less what is to be refunded, plus what is outstanding, is what is charged. */
  type Takings = {
    charged: Amount;
    collected: Amount;
    outstanding: Amount;
    to_refund: Amount;
    currency: string;
  };
  type TossOutcome = BoardPosition & { toss: number; kind: string; points: number };
  type Tournament = {
    id: TournamentId;
    game: TournamentGame;
    rounds: number;
    /** The rounds that the first and the second player won. */
    wins: number[];
    draws: number;
    /** 1 or 2, or nothing for a tie. */
    winner: number | null;
    /** A member's ID. */
    first: string;
    first_name: string;
    first_wins: number;
    /** A member's ID, or nothing for the house. */
    second: string | null;
    second_name: string | null;
    second_wins: number;
    deal: Dealing;
    trump: Suit | null;
    ace_high: boolean;
    /** Given as the seed of another tournament, it deals the same rounds. */
    seed: string;
    ranked: boolean;
    league: TournamentId | null;
    run_by: string;
    played_at: string;
    /** Why an admin voided its result. */
    void_reason: string | null;
    /** Whether the caller may void its result. */
    can_void: boolean;
  };
  type TournamentGame = "highest" | "lowest" | "equal" | "briscola";
  type TournamentId = number;
  type TournamentRound = {
    /** From 1. */
    round: number;
    /** Each player's cards, as dealt. */
    hands: Card[][];
    values: number[];
    /** 1 or 2, or nothing for a draw. */
    winner: number | null;
  };
  type Trip = Particulars & {
    id: TripId;
    at: string | null;
    from: string | null;
    to: string | null;
    vehicles: string[];
    /** Kept and held seats are not free. */
    free: number;
    waiting: number;
    seats: number;
    left: boolean;
    cancelled: boolean;
    /** Whether the caller is one of its organisers. */
    can_manage: boolean;
    /** Rises when its time, places, particulars or vehicles change. */
    revision: number;
    /** It has left and is not yet back; with no `back`, for 12 hours. */
    under_way: boolean;
    /** Whether the caller may book a seat or a place in line. */
    can_book: boolean;
    /** Whether the caller may edit, extend or cancel it, or swap a vehicle. */
    can_change: boolean;
    /** An admin added or approved it, so its organisers see the passengers' phones. */
    approved: boolean;
    /** How many have a seat. */
    booked: number;
    /** The seats that are held for the party first in line. */
    held: number;
    /** Whether `hold_for_queue` is in force now. */
    holding: boolean;
    booking: BookingWindow;
    /** Whether `guests_from` lets the caller book a guest now. */
    can_book_guests: boolean;
    /** Why it was cancelled. */
    reason: string | null;
    /** The cars that wait for an organiser's yes. */
    offers: Offer[];
    /** It has fares or entries, and the caller keeps its part of the cash book. */
    can_take_cash: boolean;
    takings: Takings | null;
  };

  /** A trip after a request, and what else the request did. */
  type TripChange = Trip & {
    notes: Message[];
    changes: Change[];
    /** How many `changes` leaves out, if it was asked to. */
    more_changes: number;
    /** Overlaps, and what would have been asked first of someone who could answer. */
    warnings: Message[];
  };

  /** The copies have no bookings. Their stops and rules move with them, by the club's clocks. */
  type TripCopies = {
    /** When the first copy leaves. */
    at: string;
    /** How many copies, a week apart; one unless given. */
    weeks?: number | null;
    /** `""` asks before a vehicle is left out, or is on two trips at once; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
  };

  /** What is absent stays as it is. What is empty is cleared. */
  type TripEdit = {
    at?: string | null;
    from?: string | null;
    to?: string | null;
    seen?: SeenJourney | null;
    title?: string | null;
    /** Up to 4,000 characters, on several lines. */
    about?: string | null;
    /** All of the pick-ups after the departure. One that keeps its name keeps its passengers. */
    stops?: NewStop[] | null;
    /** The return. Here and in a stop, a time of day alone is on the day of the departure. */
    back?: string | null;
    opens?: string | null;
    closes?: string | null;
    most_seats?: SeatLimit | null;
    guests_from?: string | null;
    hold_for_queue?: boolean | null;
    fares?: NewFares | null;
    free_until?: string | null;
  };
  type TripExtension = {
    vehicle: string;
    /** The trip's, as last seen; 409 if it has changed. */
    revision?: number | null;
    /** `""` asks before passengers are taken over, or a vehicle is on two trips at once; that question's `answers[0]` agrees to it. */
    agreed?: string | null;
  };
  type TripId = number;
  type TripUpdate = {
    trip: TripId;
    /** The last event of the journal that it holds, as in a manifest. */
    as_of: number;
    /** These four are as in a trip. */
    free: number;
    booked: number;
    waiting: number;
    held: number;
    /** More than its bookings has changed, so fetch it again. */
    revised: boolean;
    /** Those that changed, as they are now. What is absent or false is left out. */
    bookings: BookingUpdate[];
  };
  type Undoing = {
    /** A ranked game then counts as resigned, and goes on as practice. */
    confirm?: boolean;
    /** The game's `turn` as you last saw it. */
    turn?: number | null;
    /** The game's `revision` as you last saw it. */
    revision?: number | null;
    /** Take the house's turns back too, as far as the last move of a person. */
    house?: boolean;
  };
  type Unreached = {
    member: string;
    name: string;
    /** Theirs, or else a guardian's, for those who may see it. */
    phone: string | null;
    why: Message;
  };
  type Unread = { count: number; first: Notice | null };
  type Vehicle = {
    number: string;
    kind: VehicleKind;
    rows: number;
    /** The seats of its fullest row. */
    columns: number;
    owner: string;
    seats: number;
    /** The last column to the left of the aisle, unless it has a `layout`. */
    aisle_after: number | null;
    next_trip: TripId | null;
    /** Whether the caller may put it on trips or remove it. */
    can_manage: boolean;
    /** Its floor, like `xo_oo/oo_oo*5/ooooo`, unless it is a plain grid. */
    layout: string | null;
  };
  type VehicleDetails = Vehicle & { doubt: Doubt | null };
  type VehicleKind = "taxi" | "bus" | "car";

  /** A common coach, minibus or car. */
  type VehicleModel = {
    /** It can be given as a layout. */
    name: string;
    title: Message;
    kind: VehicleKind;
    seats: number;
    layout: string;
    /** The layout's rows, one by one. */
    floor: string[];
  };
  type VehicleRemoval = Vehicle & {
    /** The dated trips that had no other vehicle. */
    cancelled_trips: TripId[];
    /** What would have been asked first, of someone who could answer. */
    warnings: Message[];
  };
  type VehicleSeats = {
    vehicle: Vehicle;
    /** Row by row. */
    seats: Seat[];
    /** Whether the caller may give out its kept seats, and take it off the trip. */
    can_manage: boolean;
  };
  type VehicleTransfer = Vehicle & {
    owner_name: string;
    /** What its old owner still has in hand. */
    notes: Message[];
  };
  type VoidResult = {
    /** Of the game, or of the tournament. */
    id: number;
    game: string;
    member: string;
    status: GameStatus;
    score: number | null;
    reason: string;
    voided_by: string;
    voided_at: string;
  };
  type Voiding = { reason: string };

  /** It stays forgiven if the seat is lost and given again. */
  type Waiver = { note?: string | null };

  interface Routes {
    "GET /api/announcements": {
      request: {
        trip?: number | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Announcement[];
    };
    "POST /api/announcements": { request: NewAnnouncement; reply: Announced };
    "GET /api/announcements/{id}": {
      request: { id: string | number; reached_at?: string | null };
      reply: AnnouncementDetails;
    };
    "GET /api/announcements/{id}/unreached": {
      request: {
        id: string | number;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Unreached[];
    };
    "GET /api/backups": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: Backup[];
    };
    "POST /api/backups": { request: Record<string, never>; reply: Backup };
    "GET /api/backups/status": { request: Record<string, never>; reply: BackupStatus };
    "GET /api/balances": {
      request: {
        trip?: number | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Balance[];
    };
    "GET /api/boards": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: Board[];
    };
    "POST /api/boards": { request: ImportBoard; reply: EditedBoard };
    "GET /api/boards/{name}": {
      request: { name: string | number; revision?: number | null };
      reply: Board;
    };
    "PUT /api/boards/{name}": { request: { name: string | number } & SetBoard; reply: EditedBoard };
    "GET /api/boards/{name}/analysis": {
      request: { name: string | number; revision?: number | null };
      reply: BoardAnalysis;
    };
    "POST /api/boards/{name}/copy": {
      request: { name: string | number } & CopyBoard;
      reply: EditedBoard;
    };
    "GET /api/boards/{name}/permission": { request: { name: string | number }; reply: Done };
    "POST /api/boards/{name}/restore": {
      request: { name: string | number } & RestoreRevision;
      reply: EditedBoard;
    };
    "GET /api/boards/{name}/revisions": {
      request: {
        name: string | number;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: BoardRevision[];
    };
    "POST /api/boards/{name}/square": {
      request: { name: string | number } & SetSquare;
      reply: EditedBoard;
    };
    "GET /api/bookings": {
      request: {
        mine?: boolean | null;
        history?: boolean | null;
        under_way?: boolean | null;
        trip?: number | null;
        vehicle?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Booking[];
    };
    "POST /api/bookings": { request: NewBooking; reply: Booking[] };
    "GET /api/bookings/find": {
      request: {
        id?: number | null;
        vehicle?: string | null;
        seat?: string | null;
        trip?: number | null;
      };
      reply: Booking;
    };
    "DELETE /api/bookings/{id}": {
      request: {
        id: string | number;
        seen?: string | null;
        trip?: number | null;
        revision?: number | null;
        party?: boolean | null;
        agreed?: string | null;
      };
      reply: BookingChange;
    };
    "PATCH /api/bookings/{id}": {
      request: { id: string | number } & NewSeat;
      reply: BookingChange;
    };
    "POST /api/bookings/{id}/admit": {
      request: { id: string | number } & Admission;
      reply: BookingChange;
    };
    "POST /api/bookings/{id}/amend": {
      request: { id: string | number } & Amendment;
      reply: BookingChange;
    };
    "POST /api/bookings/{id}/checkin": {
      request: { id: string | number } & CheckIn;
      reply: BookingChange;
    };
    "POST /api/bookings/{id}/waive": { request: { id: string | number } & Waiver; reply: Receipt };
    "GET /api/calendar": { request: Record<string, never>; reply: Calendar };
    "POST /api/calendar/link": { request: FeedWanted; reply: FeedLink };
    "GET /api/called-off": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: Trip[];
    };
    "POST /api/codes.xlsx": { request: CodeList; reply: Blob };
    "GET /api/daily-deals": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: DailyDeal[];
    };
    "POST /api/door": { request: DoorActs; reply: DoorOutcome[] };
    "GET /api/entries": {
      request: {
        member?: string | null;
        trip?: number | null;
        everyone?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: CashEntry[];
    };
    "POST /api/entries": { request: NewPayment; reply: Receipt };
    "POST /api/entries/{id}/reverse": {
      request: { id: string | number } & Reversal;
      reply: Receipt;
    };
    "GET /api/games": {
      request: {
        open?: boolean | null;
        game?: string | null;
        member?: string | null;
        matches?: boolean | null;
        your_turn?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: GameSummary[];
    };
    "POST /api/games": { request: GameRequest; reply: Game };
    "POST /api/games/check": { request: GameRequest; reply: Done };
    "POST /api/games/on-board": { request: NewGameOnBoard; reply: Game };
    "GET /api/games/{id}": {
      request: {
        id: string | number;
        turn?: number | null;
        open?: boolean | null;
        after?: number | null;
      };
      reply: Game;
    };
    "POST /api/games/{id}/accept": { request: { id: string | number }; reply: Game };
    "POST /api/games/{id}/decline": { request: { id: string | number }; reply: Game };
    "POST /api/games/{id}/hint": { request: { id: string | number } & Consent; reply: Hint };
    "POST /api/games/{id}/moves": { request: { id: string | number } & Moves; reply: Game };
    "POST /api/games/{id}/rematch": { request: { id: string | number }; reply: Game };
    "GET /api/games/{id}/replay": { request: { id: string | number }; reply: Step[] };
    "POST /api/games/{id}/resign": { request: { id: string | number } & Resignation; reply: Game };
    "POST /api/games/{id}/undo": { request: { id: string | number } & Undoing; reply: Game };
    "POST /api/games/{id}/void": {
      request: { id: string | number } & Voiding;
      reply: VoidResult[];
    };
    "GET /api/languages": { request: Record<string, never>; reply: ChosenLanguages };
    "GET /api/leaderboards": {
      request: {
        since?: string | null;
        until?: string | null;
        season?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Standing[];
    };
    "GET /api/leaderboards-in-use": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: LeaderboardInUse[];
    };
    "GET /api/leaderboards/{game}": {
      request: {
        game: string | number;
        since?: string | null;
        until?: string | null;
        season?: string | null;
        daily?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Standing[];
    };
    "GET /api/leagues": {
      request: {
        member?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: LeagueSummary[];
    };
    "POST /api/leagues": { request: NewLeague; reply: League };
    "GET /api/leagues/{id}": { request: { id: string | number }; reply: League };
    "GET /api/log": {
      request: {
        trip?: number | null;
        member?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: LogEntry[];
    };
    "POST /api/login": { request: Credentials; reply: Login };
    "POST /api/login/forgot": { request: Forgotten; reply: Done };
    "POST /api/logout": { request: Record<string, never>; reply: Done };
    "GET /api/mail": {
      request: {
        trip?: number | null;
        announcement?: number | null;
        member?: string | null;
        unreached?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Mail[];
    };
    "POST /api/mail/retry": { request: Record<string, never>; reply: Retried };
    "POST /api/mail/test": { request: Record<string, never>; reply: Done };
    "GET /api/me": { request: Record<string, never>; reply: Member };
    "POST /api/me/email": { request: AddressChange; reply: MailSettings };
    "POST /api/me/email/confirm": { request: AddressCode; reply: MailSettings };
    "GET /api/me/logins": { request: Record<string, never>; reply: OwnLogin[] };
    "DELETE /api/me/logins/{id}": { request: { id: string | number }; reply: EndedLogins };
    "POST /api/me/other-logins/end": { request: Record<string, never>; reply: EndedLogins };
    "POST /api/me/password": { request: PasswordChange; reply: Login };
    "POST /api/me/password/check": { request: PasswordCheck; reply: Done };
    "GET /api/me/rights": { request: Record<string, never>; reply: Rights };
    "GET /api/members": {
      request: {
        search?: string | null;
        order?: "id" | "name" | null;
        removed?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Member[];
    };
    "POST /api/members": { request: Newcomer; reply: MemberChange };
    "GET /api/members/{id}": { request: { id: string | number }; reply: MemberRecord };
    "DELETE /api/members/{id}": { request: { id: string | number }; reply: Removal };
    "PATCH /api/members/{id}": { request: { id: string | number } & Role; reply: MemberChange };
    "GET /api/members/{id}/account": { request: { id: string | number }; reply: Account };
    "GET /api/members/{id}/data": { request: { id: string | number }; reply: MemberData };
    "GET /api/members/{id}/details": { request: { id: string | number }; reply: Member };
    "PATCH /api/members/{id}/details": {
      request: { id: string | number } & MemberEdit;
      reply: MemberChange;
    };
    "GET /api/members/{id}/erasure": { request: { id: string | number }; reply: Member };
    "POST /api/members/{id}/erasure": {
      request: { id: string | number } & EraseMember;
      reply: Erasure;
    };
    "GET /api/members/{id}/mail": { request: { id: string | number }; reply: MailSettings };
    "PUT /api/members/{id}/mail": {
      request: { id: string | number } & MailWish;
      reply: MailSettings;
    };
    "GET /api/members/{id}/removal": { request: { id: string | number }; reply: Member };
    "POST /api/members/{id}/reset": {
      request: { id: string | number } & IssueResetCode;
      reply: IssuedCode;
    };
    "POST /api/members/{id}/restore": { request: { id: string | number }; reply: Member };
    "GET /api/notices": {
      request: {
        unread?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Notice[];
    };
    "POST /api/notices/dismiss": { request: Dismissal; reply: Unread };
    "POST /api/notices/seen": { request: Record<string, never>; reply: Notice[] };
    "GET /api/notices/unread": { request: Record<string, never>; reply: Unread };
    "GET /api/openapi.json": { request: Record<string, never>; reply: Record<string, unknown> };
    "GET /api/opponents/{id}": { request: { id: string | number }; reply: Done };
    "GET /api/results": {
      request: {
        game?: string | null;
        member?: string | null;
        figure?: string | null;
        since?: string | null;
        until?: string | null;
        season?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: RankedResult[];
    };
    "POST /api/roster": { request: Roster; reply: RosterRow[] };
    "POST /api/roster/preview": { request: RosterToPreview; reply: RosterPreview };
    "GET /api/seasons": {
      request: {
        brief?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Season[];
    };
    "POST /api/seasons": { request: NewSeason; reply: Season };
    "DELETE /api/seasons/{name}": { request: { name: string | number }; reply: Season };
    "GET /api/seat-map": {
      request: { vehicle?: string | null; trip?: number | null; to_book?: boolean | null };
      reply: Manifest;
    };
    "GET /api/settings": { request: Record<string, never>; reply: Setting[] };
    "GET /api/settings/{name}": { request: { name: string | number }; reply: Setting };
    "PUT /api/settings/{name}": {
      request: { name: string | number } & SettingValue;
      reply: Setting;
    };
    "POST /api/signup": { request: NewMember; reply: Login };
    "POST /api/slips": { request: SlipsWanted; reply: Slips };
    "GET /api/tournaments": {
      request: {
        member?: string | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Tournament[];
    };
    "POST /api/tournaments": { request: NewTournament; reply: Tournament };
    "GET /api/tournaments/{id}": { request: { id: string | number }; reply: Tournament };
    "GET /api/tournaments/{id}/rounds": {
      request: {
        id: string | number;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: TournamentRound[];
    };
    "POST /api/tournaments/{id}/void": {
      request: { id: string | number } & Voiding;
      reply: VoidResult[];
    };
    "GET /api/trips": {
      request: {
        history?: boolean | null;
        under_way?: boolean | null;
        limit?: number | null;
        offset?: number | null;
        all?: boolean | null;
      };
      reply: Trip[];
    };
    "POST /api/trips": { request: NewTrip; reply: TripChange };
    "GET /api/trips/{id}": { request: { id: string | number }; reply: Trip };
    "DELETE /api/trips/{id}": {
      request: {
        id: string | number;
        revision?: number | null;
        bookings?: number | null;
        reason?: string | null;
        most_changes?: number | null;
      };
      reply: TripChange;
    };
    "PATCH /api/trips/{id}": { request: { id: string | number } & TripEdit; reply: TripChange };
    "PUT /api/trips/{id}/approval": { request: { id: string | number } & Approval; reply: Trip };
    "POST /api/trips/{id}/copies": {
      request: { id: string | number } & TripCopies;
      reply: TripChange[];
    };
    "GET /api/trips/{id}/door": { request: { id: string | number }; reply: DoorList };
    "POST /api/trips/{id}/drop": { request: { id: string | number } & DropRequest; reply: Swap };
    "GET /api/trips/{id}/manifest": { request: { id: string | number }; reply: Manifest };
    "POST /api/trips/{id}/offers": { request: { id: string | number } & NewOffer; reply: Trip };
    "GET /api/trips/{id}/organisers": { request: { id: string | number }; reply: Organiser[] };
    "PATCH /api/trips/{id}/organisers": {
      request: { id: string | number } & OrganiserChange;
      reply: Organisers;
    };
    "POST /api/trips/{id}/reopen": {
      request: { id: string | number } & Reopening;
      reply: TripChange;
    };
    "GET /api/trips/{id}/seats": { request: { id: string | number }; reply: Seat[] };
    "GET /api/trips/{id}/share": {
      request: { id: string | number; reached_at?: string | null };
      reply: Sharing;
    };
    "POST /api/trips/{id}/swap": { request: { id: string | number } & SwapRequest; reply: Swap };
    "POST /api/trips/{id}/vehicles": {
      request: { id: string | number } & TripExtension;
      reply: TripChange;
    };
    "GET /api/vehicle-models": { request: Record<string, never>; reply: VehicleModel[] };
    "GET /api/vehicles": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: Vehicle[];
    };
    "POST /api/vehicles": { request: NewVehicle; reply: Vehicle };
    "GET /api/vehicles/{number}": {
      request: { number: string | number; for_trip?: boolean | null };
      reply: VehicleDetails;
    };
    "DELETE /api/vehicles/{number}": {
      request: { number: string | number; agreed?: string | null };
      reply: VehicleRemoval;
    };
    "POST /api/vehicles/{number}/transfer": {
      request: { number: string | number } & NewOwner;
      reply: VehicleTransfer;
    };
    "GET /api/void-results": {
      request: { limit?: number | null; offset?: number | null; all?: boolean | null };
      reply: VoidResult[];
    };
  }
}
