// The JSON of the API, as far as the pages read it. Only the type checker sees this file.

type Child = Node | string | number | false | null | undefined | Child[];

/** What a page is given. `signal` aborts when the member leaves it. */
interface Visit {
  params: string[];
  query: URLSearchParams;
  signal: AbortSignal;
}
type Page = (visit: Visit) => Promise<HTMLElement> | HTMLElement;

interface Member {
  id: string;
  name: string;
  admin: boolean;
  has_password: boolean;
  joined_at: string;
}
interface Login {
  member: Member;
}
interface Notice {
  at: string;
  text: string;
}
interface IssuedCode {
  id: string;
  name: string;
  code: string;
  expires_at: string;
}
interface Removal {
  games_resigned: number;
  vehicles: string[];
  heir: string;
  changes: Change[];
}
interface Setting {
  name: string;
  value: string | null;
}

interface Vehicle {
  number: string;
  kind: "bus" | "taxi";
  rows: number;
  columns: number;
  owner: string;
  seats: number;
  aisle_after: number | null;
  next_trip: number | null;
  can_manage: boolean;
}
interface VehicleRemoval extends Vehicle {
  cancelled_trips: number[];
}
interface Journey {
  at: string | null;
  from: string | null;
  to: string | null;
}
/** What names a trip, and tells the server which state of it was on show. */
interface ShownTrip extends Journey {
  id: number;
  revision: number;
}
interface Trip extends ShownTrip {
  vehicles: string[];
  free: number;
  waiting: number;
  seats: number;
  left: boolean;
  under_way: boolean;
  cancelled: boolean;
  can_manage: boolean;
}
interface Booking extends Journey {
  id: number;
  trip: number;
  trip_revision: number;
  under_way: boolean;
  vehicle: string | null;
  seat: string | null;
  passenger: string;
  booked_by: string;
  status: "booked" | "waiting" | "cancelled";
  member: string | null;
  place: number | null;
  can_manage: boolean;
  warning: string | null;
  replaced: { passenger: string } | null;
  history: { at: string; by: string; action: string; detail: string }[] | null;
}
interface Seat {
  vehicle: string;
  seat: string;
  passenger: string | null;
  row: number;
  column: number;
  booking: number | null;
  member: string | null;
  mine: boolean;
}
interface VehicleSeats {
  vehicle: Vehicle;
  seats: Seat[];
}
interface Manifest {
  trip: Trip;
  vehicles: VehicleSeats[];
  waiting: Booking[];
}
interface Change {
  action: string;
  text: string;
}
interface BookingChange extends Booking {
  changes: Change[];
}
interface TripChange extends Trip {
  notes: string[];
  changes: Change[];
  more_changes: number;
}
interface Swap extends TripChange {
  plan: string;
}

interface RosterRow {
  row: number;
  id: string;
  name: string;
  status: "new" | "member" | "new_code" | "removed";
  name_in_club: string | null;
  code: string | null;
  expires_at: string | null;
}
